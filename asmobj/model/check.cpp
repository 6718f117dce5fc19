#include "asmobj/model/check.h"

#include "asmobj/model/build.h"
#include "asmobj/model/check_rules.h"
#include "asmobj/model/dependencies.h"
#include "asmobj/model/population.h"
#include "asmobj/model/subjects.h"
#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"

#include <utf8.h>

#include <algorithm>
#include <set>

namespace mimica {
namespace {

void putRootFirst(std::vector<ClassDefinition>& classes) {
    const auto root = std::ranges::find(classes, rootClassName, &ClassDefinition::name);
    if (root == classes.end()) {
        classes.insert(classes.begin(), {.name = std::string(rootClassName)});
    } else {
        std::rotate(classes.begin(), root, root + 1);
    }
}

template <typename Part>
std::set<std::string> distinctNames(const std::vector<Part>& parts) {
    std::set<std::string> names;
    for (const Part& part : parts) {
        requireGoodName(part.name, part.source, Id::None);
        if (!names.insert(part.name).second) {
            fail(Problem::DuplicateName, {part.name}, part.source);
        }
    }
    return names;
}

template <typename Asset>
std::set<std::string> namesOfAssets(const std::vector<Asset>& assets) {
    if (assets.size() > limits::assets) {
        fail(Problem::TooManyAssets, {std::to_string(limits::assets)}, assets[limits::assets].source);
    }
    return distinctNames(assets);
}

void requireDistinctIds(const std::vector<Picture>& pictures) {
    std::set<Id> ids;
    for (const Picture& picture : pictures) {
        if (picture.id != Id::None && !ids.insert(picture.id).second) {
            fail(Problem::DuplicateId, {std::to_string(numberOf(picture.id))}, picture.source, picture.id);
        }
    }
}

void checkPlacement(const Placement<std::string>& placement, const ClassTable& classes,
                    const std::set<std::string>& pictures) {
    const auto index = classes.find(placement.type);
    if (!index) {
        fail(Problem::UnknownClass, {placement.type}, placement.source);
    }
    if (!placement.picture.empty() && !pictures.contains(placement.picture)) {
        fail(Problem::UnknownPicture, {placement.picture}, placement.source);
    }
    requireWithin("x", placement.position.x, -limits::distance, limits::distance, placement.source);
    requireWithin("y", placement.position.y, -limits::distance, limits::distance, placement.source);
    requireStorable(placement.rotation, placement.source, Id::None);
    const std::vector<Variable>& attributes = classes[*index].attributes;
    for (const auto& setting : placement.settings) {
        const auto found = findVariable(attributes, setting.attribute);
        if (!found || *found < slot::firstOwn) {
            fail(Problem::UnknownAttribute, {placement.type, setting.attribute}, placement.source);
        }
        const ValueType type = typeOf(attributes[*found].initial);
        if (!parseValue(setting.value, type)) {
            fail(Problem::BadValue, {setting.value, std::string(typeNames[type])}, placement.source);
        }
    }
}

void checkFill(const Fill<std::string>& fill, const Environment& environment, const ClassTable& classes) {
    if (!classes.find(fill.type)) {
        fail(Problem::UnknownClass, {fill.type}, fill.source);
    }
    requireWithin("amount", fill.amount, 0, limits::agents, fill.source);
    if (fill.variable.empty()) {
        return;
    }
    const auto index = findVariable(environment.variables, fill.variable);
    if (!index) {
        fail(Problem::UnknownWorldVariable, {fill.variable}, fill.source);
    }
    if (const ValueType type = typeOf(environment.variables[*index].initial); !isNumeric(type)) {
        fail(Problem::WrongType, {"Real", std::string(typeNames[type])}, fill.source);
    }
}

void checkData(const Variable& variable) {
    const std::vector<double>& rows = *variable.data->rows;
    if (rows.empty() || variable.expression) {
        fail(Problem::BadArgument, {"Data", variable.name}, variable.source, variable.id);
    }
    if (rows.size() > limits::dataRows) {
        fail(Problem::TooManyRows, {std::to_string(limits::dataRows)}, variable.source, variable.id);
    }
    if (const ValueType type = typeOf(variable.initial); type != ValueType::Real) {
        fail(Problem::WrongType, {"Real", std::string(typeNames[type])}, variable.source, variable.id);
    }
    std::ranges::for_each(rows, [&](double row) { requireStorable(row, variable.source, variable.id); });
}

/// Checks a cell value, and gives it its total as a formula.
void checkCellValue(Variable& variable, const std::vector<Variable>& variables) {
    if (variable.data) {
        fail(Problem::BadArgument, {"Data", variable.name}, variable.source, variable.id);
    }
    if (const ValueType type = typeOf(variable.initial); type != ValueType::Real) {
        fail(Problem::WrongType, {"Real", std::string(typeNames[type])}, variable.source, variable.id);
    }
    const CellValue& cells = variable.cells.value();
    for (const double amount : {std::get<double>(variable.initial), cells.startsUpTo.value_or(0), cells.full}) {
        requireWithin("amount", amount, -limits::cellAmount, limits::cellAmount, variable.source);
    }
    requireWithin("diffusion", cells.diffusion.fixed, 0, 100, variable.source);
    requireWithin("evaporation", cells.evaporation.fixed, 0, cells.evaporatesEvenly ? limits::cellAmount : 100,
                  variable.source);
    for (const Id rate : {cells.diffusion.variable, cells.evaporation.variable}) {
        if (const Variable* source = findById(variables, rate);
            rate != Id::None && (source == nullptr || !isNumeric(typeOf(source->initial)))) {
            fail(Problem::BrokenReference, {std::to_string(numberOf(rate))}, variable.source, variable.id);
        }
    }
    variable.expression = build::external("CellSum", {{"cells", build::text(variable.name)}});
}

void checkPaint(const NamedScene& scene, const std::vector<Variable>& variables) {
    for (const PaintedCells& painted : *scene.paint) {
        if (const Variable* variable = findById(variables, painted.variable); variable == nullptr || !variable->cells) {
            fail(Problem::BrokenReference, {std::to_string(numberOf(painted.variable))}, scene.source);
        }
        requireWithin("amount", painted.amount, -limits::cellAmount, limits::cellAmount, scene.source);
        for (const int number : {painted.column, painted.row, painted.count}) {
            requireWithin("Paint", number, 0, limits::sceneCells, scene.source);
        }
    }
}

Subjects subjectsOf(const Environment& environment, const ClassTable& classes) {
    return {environment.variables, [&classes](Id type) -> std::optional<std::vector<Variable>> {
                for (std::uint32_t index = 0; index < classes.size(); ++index) {
                    if (classes[index].id == type) {
                        return classes[index].attributes;
                    }
                }
                return std::nullopt;
            }};
}

void checkActor(const ClassDefinition& definition, const ClassInfo& type, const Environment& environment) {
    const auto require = [&](Id id, bool isThere) {
        if (id != Id::None && !isThere) {
            fail(Problem::BrokenReference, {std::to_string(numberOf(id))}, definition.source, definition.id);
        }
    };
    const auto requireNumber = [&](Id id) {
        const auto attribute = std::ranges::find(type.attributes, id, &Variable::id);
        require(id, attribute != type.attributes.end() && isNumeric(typeOf(attribute->initial)));
    };
    requireWithin("appears", type.lifetime.appears.steps, 0, limits::durationSteps, definition.source);
    requireWithin("leaves", type.lifetime.leaves.steps, 0, limits::durationSteps, definition.source);
    requireNumber(type.lifetime.delay);
    if (type.flipBook) {
        requireWithin("Frame", static_cast<double>(type.flipBook->pictures.size()), 2, limits::assets,
                      definition.source);
        requireWithin("perSecond", type.flipBook->perSecond, 0.1, limits::framesASecond, definition.source);
        for (const Id picture : type.flipBook->pictures) {
            require(picture, std::ranges::count(environment.pictures, picture, &Picture::id) > 0);
        }
    }
    if (type.label) {
        requireStorable(type.label->text, definition.source, definition.id);
    }
    if (type.lens) {
        std::ranges::for_each(type.lens->attributes, requireNumber);
        require(type.lens->follows,
                std::ranges::count(environment.classes, type.lens->follows, &ClassDefinition::id) > 0);
    }
}

void checkScenes(const Environment& environment, const ClassTable& classes, const std::set<std::string>& pictures) {
    distinctNames(environment.scenes);
    for (const NamedScene& scene : environment.scenes) {
        requireWithin("columns", scene.columns, 1, limits::sceneCells, scene.source);
        requireWithin("rows", scene.rows, 1, limits::sceneCells, scene.source);
        requireWithin("share", scene.share, 0, 100, scene.source);
        if (!scene.backdrop.empty() && !pictures.contains(scene.backdrop)) {
            fail(Problem::UnknownPicture, {scene.backdrop}, scene.source);
        }
        if (!scene.music.empty() && std::ranges::count(environment.sounds, scene.music, &Sound::name) == 0) {
            fail(Problem::UnknownSound, {scene.music}, scene.source);
        }
        requireRoomFor(scene.placements->size(), classes, scene.source);
        checkPaint(scene, environment.variables);
        for (const auto& fill : scene.fills) {
            checkFill(fill, environment, classes);
        }
        const Box bounds{{}, Point{1.0 * scene.columns, 1.0 * scene.rows} * environment.grid};
        for (const auto& placement : *scene.placements) {
            checkPlacement(placement, classes, pictures);
            if (scene.edges != Edges::Open && !bounds.contains(placement.position)) {
                fail(Problem::OutsideScene, {placement.type, scene.name}, placement.source);
            }
        }
    }
    std::set<char32_t> symbols;
    for (const auto& entry : environment.legend) {
        if (!symbols.insert(entry.symbol).second) {
            fail(Problem::DuplicateName, {utf8::utf32to8(std::u32string(1, entry.symbol))}, entry.source);
        }
        for (const auto& placement : entry.placements) {
            checkPlacement(placement, classes, pictures);
        }
    }
}

} // namespace

Result<CheckedEnvironment> check(Environment environment, std::span<const ExternalSignature> externals) {
    return attempt([&] {
        requireWithin("grid", environment.grid, limits::smallestGrid, limits::largestGrid, {});
        putRootFirst(environment.classes);
        ClassTable classes = orFail(ClassTable::from(environment.classes, environment.grid));
        std::vector<Variable> declared;
        for (const Variable& variable : environment.variables) {
            declare(declared, variable);
        }
        const std::set<std::string> pictures = namesOfAssets(environment.pictures);
        requireDistinctIds(environment.pictures);
        const Declarations declarations{classes, environment, externals};
        namesOfAssets(environment.sounds);
        for (Variable& variable : environment.variables) {
            if (variable.cells) {
                checkCellValue(variable, environment.variables);
            }
            if (variable.data) {
                checkData(variable);
            } else if (variable.expression) {
                checkFormula(variable, declarations);
            }
        }
        std::vector<std::uint32_t> formulas = formulasInOrder(environment.variables);
        for (std::uint32_t index = 0; index < classes.size(); ++index) {
            ClassDefinition& definition = environment.classes[index];
            if (!definition.picture.empty() && !pictures.contains(definition.picture)) {
                fail(Problem::UnknownPicture, {definition.picture}, definition.source, definition.id);
            }
            if (definition.body) {
                requireWithin("width", definition.body->size.x, 1, limits::distance, definition.source);
                requireWithin("height", definition.body->size.y, 1, limits::distance, definition.source);
                requireWithin("period", definition.body->period, 1, limits::period, definition.source);
            }
            checkActor(definition, classes[index], environment);
            checkRule(definition.rule, index, declarations);
            checkRule(definition.earlyRule, index, declarations);
            std::ranges::for_each(definition.starts, [&](Rule& start) { checkStart(start, index, declarations); });
            distinctNames(definition.methods);
            for (NamedRule& method : definition.methods) {
                checkRule(method.rule, index, declarations);
            }
            if (definition.imageRule) {
                checkImageRule(*definition.imageRule, index, declarations);
            }
        }
        checkRule(environment.initialState, std::nullopt, declarations);
        checkRule(environment.director, std::nullopt, declarations);
        distinctNames(environment.sceneRules);
        for (NamedRule& sceneRule : environment.sceneRules) {
            if (std::ranges::count(environment.scenes, sceneRule.name, &NamedScene::name) == 0) {
                fail(Problem::UnknownScene, {sceneRule.name}, sceneRule.source);
            }
            checkRule(sceneRule.rule, std::nullopt, declarations);
        }
        checkScenes(environment, classes, pictures);
        subjectsOf(environment, classes).check(environment.dashboard);
        return CheckedEnvironment{std::move(environment), std::move(classes), std::move(formulas)};
    });
}

} // namespace mimica
