#include "asmobj/model/class_table.h"

#include "asmobj/support/limits.h"

#include <utf8.h>

#include <algorithm>

namespace mimica {
namespace {

/// A running state is matched to its program by id, so two parts with one id would be taken for each other.
template <typename Earlier, typename Part>
void requireNewId(const std::vector<Earlier>& earlier, const Part& part) {
    if (part.id != Id::None && std::ranges::count(earlier, part.id, &Earlier::id) != 0) {
        fail(Problem::DuplicateId, {std::to_string(numberOf(part.id))}, part.source, part.id);
    }
}

std::optional<std::uint32_t> slotOf(const ClassInfo& info, std::string_view name, ValueType type) {
    const std::optional<std::uint32_t> found = findVariable(info.attributes, name);
    return found && typeOf(info.attributes[*found].initial) == type ? found : std::nullopt;
}

/// Gives a class a starting value of the class `owner`. A rule of the wrong shape or type is left to check().
void inheritStart(ClassInfo& info, const Rule& start, std::uint32_t owner) {
    const auto index =
        start.kind == Rule::Kind::Update ? findVariable(info.attributes, start.expressions[0].name) : std::nullopt;
    if (!index) {
        return;
    }
    Value& initial = info.attributes[*index].initial;
    if (const Expression& value = start.expressions[1]; value.kind == Expression::Kind::Constant) {
        initial = parseValue(toText(value.constant), typeOf(initial)).value_or(initial);
        info.starts.erase(*index);
    } else {
        info.starts[*index] = owner;
    }
}

} // namespace

void requireGoodName(const std::string& name, SourcePosition position, Id subject) {
    const bool good = !name.empty() && utf8::is_valid(name) &&
                      static_cast<std::size_t>(utf8::distance(name.begin(), name.end())) <= limits::nameLength &&
                      std::ranges::none_of(name, [](unsigned char c) { return c < ' '; }) && name.front() != ' ' &&
                      name.back() != ' ' && name.find("  ") == std::string::npos;
    if (!good) {
        fail(Problem::BadName, {name, std::to_string(limits::nameLength)}, position, subject);
    }
}

std::optional<std::uint32_t> findVariable(const std::vector<Variable>& variables, std::string_view name) {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? std::nullopt
                                    : std::optional(static_cast<std::uint32_t>(found - variables.begin()));
}

void requireWithin(const std::string& name, double value, double lowest, double highest, SourcePosition position) {
    if (!(value >= lowest)) {
        fail(Problem::ValueTooSmall, {name, toText(value), toText(lowest)}, position);
    }
    if (value > highest) {
        fail(Problem::ValueTooLarge, {name, toText(value), toText(highest)}, position);
    }
}

void requireStorable(const Value& value, SourcePosition position, Id subject) {
    if (!isStorable(value)) {
        fail(Problem::BadValue, {toText(value), std::string(typeNames[typeOf(value)])}, position, subject);
    }
}

void declare(std::vector<Variable>& variables, const Variable& variable) {
    requireGoodName(variable.name, variable.source, variable.id);
    requireStorable(variable.initial, variable.source, variable.id);
    if (const ValueType type = typeOf(variable.initial); variable.holdsCharacter && type != ValueType::Integer) {
        fail(Problem::WrongType, {"Integer", std::string(typeNames[type])}, variable.source, variable.id);
    }
    if (findVariable(variables, variable.name)) {
        fail(Problem::DuplicateName, {variable.name}, variable.source, variable.id);
    }
    requireNewId(variables, variable);
    if (variables.size() >= limits::attributes) {
        fail(Problem::TooManyAttributes, {std::to_string(limits::attributes)}, variable.source, variable.id);
    }
    variables.push_back(variable);
}

Result<ClassTable> ClassTable::from(const std::vector<ClassDefinition>& definitions, int grid) {
    return attempt([&] {
        ClassTable table;
        for (const ClassDefinition& definition : definitions) {
            requireGoodName(definition.name, definition.source, definition.id);
            if (table.size() >= limits::classes) {
                fail(Problem::TooManyClasses, {std::to_string(limits::classes)}, definition.source, definition.id);
            }
            if (!table.mByName.emplace(definition.name, table.size()).second) {
                fail(Problem::DuplicateName, {definition.name}, definition.source, definition.id);
            }
            requireNewId(table.mClasses, definition);
            table.mClasses.push_back({.id = definition.id, .name = definition.name});
        }
        for (std::uint32_t index = 0; index < table.size(); ++index) {
            table.linkAncestry(definitions, index);
            table.inherit(definitions, index, grid);
        }
        return table;
    });
}

std::optional<std::uint32_t> ClassTable::find(std::string_view name) const {
    const auto found = mByName.find(name);
    return found == mByName.end() ? std::nullopt : std::optional(found->second);
}

void ClassTable::linkAncestry(const std::vector<ClassDefinition>& definitions, std::uint32_t index) {
    std::vector<std::uint32_t>& ancestry = mClasses[index].ancestry;
    for (std::uint32_t at = index;;) {
        const ClassDefinition& definition = definitions[at];
        if (ancestry.size() > size()) {
            fail(Problem::InheritanceCycle, {definition.name}, definition.source, definition.id);
        }
        ancestry.push_back(at);
        mClasses[at].family.push_back(index);
        if (definition.parent.empty()) {
            if (at != 0) {
                fail(Problem::MissingParent, {definition.name}, definition.source, definition.id);
            }
            return;
        }
        const auto parent = find(definition.parent);
        if (!parent) {
            fail(Problem::UnknownClass, {definition.parent}, definition.source, definition.id);
        }
        at = *parent;
    }
}

void ClassTable::inherit(const std::vector<ClassDefinition>& definitions, std::uint32_t index, int grid) {
    ClassInfo& info = mClasses[index];
    info.attributes = {{.name = "posX", .initial = 0.0},
                       {.name = "posY", .initial = 0.0},
                       {.name = "rotation", .initial = 0.0},
                       {.name = "image", .initial = std::string()}};
    info.body.size = Point{1, 1} * grid;
    for (auto ancestor = info.ancestry.rbegin(); ancestor != info.ancestry.rend(); ++ancestor) {
        const ClassDefinition& definition = definitions[*ancestor];
        for (const Variable& attribute : definition.attributes) {
            declare(info.attributes, attribute);
        }
        for (const Rule& start : definition.starts) {
            inheritStart(info, start, *ancestor);
        }
        const bool inheritsSolid = info.body.solid;
        info.body = definition.body.value_or(info.body);
        info.body.solid = info.body.solid || inheritsSolid;
        if (!definition.picture.empty() || definition.imageRule || definition.label || definition.flipBook) {
            info.looksLike = *ancestor;
            info.label = definition.label;
            info.flipBook = definition.flipBook;
        }
        info.lifetime = definition.lifetime.value_or(info.lifetime);
        info.lens = definition.lens ? definition.lens : info.lens;
    }
    info.looks = {slotOf(info, sizeAttribute, ValueType::Real), slotOf(info, opacityAttribute, ValueType::Real),
                  slotOf(info, hiddenAttribute, ValueType::Boolean), slotOf(info, penAttribute, ValueType::Real),
                  slotOf(info, inkAttribute, ValueType::Real)};
    for (std::uint32_t place = 0; place < info.attributes.size(); ++place) {
        if (info.attributes[place].holdsCharacter) {
            info.links.push_back(place);
        }
    }
    if (info.lens) {
        if (index == 0) {
            fail(Problem::UnexpectedElement, {"Camera", info.name}, definitions[index].source);
        }
        info.body.solid = false;
        std::erase(mClasses[0].family, index);
    }
}

} // namespace mimica
