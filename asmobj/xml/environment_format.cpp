#include "asmobj/xml/environment_format.h"

#include "asmobj/xml/actor_format.h"
#include "asmobj/xml/common_format.h"
#include "asmobj/xml/dashboard_format.h"
#include "asmobj/xml/rule_format.h"
#include "asmobj/xml/schemas.h"

namespace mimica::xml {
namespace {

/// The names of the XML elements for a list of variables, and for each variable in it.
struct VariableSet {
    std::string_view list;
    std::string_view item;
};

constexpr VariableSet attributeSet{"AttributeSet", "AttributeDefinition"};
constexpr VariableSet worldVariableSet{"WorldVariableSet", "WorldVariableDefinition"};

Variable readDeclaration(const Element& element) {
    const ValueType type = readChoice(typeNames, element.textOf("TypeName"), element);
    const Element* initial = element.find("InitialValue");
    const Element* formula = element.find("Formula");
    return {.id = element.id(),
            .name = element.textOf("Name"),
            .initial = initial == nullptr ? defaultValue(type) : readValue(initial->text, type, initial->source),
            .shown = element.flag("shown"),
            .source = element.source,
            .expression = formula == nullptr ? std::nullopt : std::optional(readExpression(formula->children.at(0))),
            .data = readData(element),
            .cells = readCellValue(element),
            .holdsCharacter = element.flag("character")};
}

std::vector<Variable> readVariables(const Element& owner, VariableSet set) {
    const Element* list = owner.find(set.list);
    return list == nullptr ? std::vector<Variable>() : list->readAll(set.item, readDeclaration);
}

void writeVariables(Writer& writer, VariableSet set, const std::vector<Variable>& variables) {
    if (variables.empty()) {
        return;
    }
    writer.open(set.list);
    for (const Variable& variable : variables) {
        writer.open(set.item)
            .optional("id", variable.id)
            .flag("shown", variable.shown)
            .flag("character", variable.holdsCharacter);
        writer.leaf("Name", variable.name);
        writer.leaf("TypeName", typeNames[typeOf(variable.initial)]);
        writer.leaf("InitialValue", toText(variable.initial));
        if (variable.expression && !variable.cells) {
            writeExpression(writer.open("Formula"), *variable.expression);
            writer.close();
        }
        write(writer, variable.data);
        write(writer, variable.cells);
        writer.close();
    }
    writer.close();
}

std::optional<Rule> readRuleIn(const Element& owner, std::string_view wrapper) {
    const Element* element = owner.find(wrapper);
    return element == nullptr ? std::nullopt : std::optional(readRule(element->children.at(0)));
}

void writeRuleIn(Writer& writer, std::string_view wrapper, const Rule& rule) {
    write(writer.open(wrapper), rule);
    writer.close();
}

NamedRule readNamedRule(const Element& element) {
    return {element.textOf("Name"), readRule(element.children.back()), element.source};
}

void writeNamedRules(Writer& writer, std::string_view elementName, const std::vector<NamedRule>& rules) {
    for (const NamedRule& named : rules) {
        writer.open(elementName).leaf("Name", named.name);
        write(writer, named.rule);
        writer.close();
    }
}

ClassDefinition readClassDefinition(const Element& element) {
    return {.id = element.id(),
            .name = element.textOf("Name"),
            .parent = element.textOf("Parent"),
            .attributes = readVariables(element, attributeSet),
            .rule = readRuleIn(element, "Rule").value_or(Rule{.source = element.source}),
            .body = readBody(element),
            .picture = element.textOf("PictureName"),
            .imageRule = readRuleIn(element, "ImageRule"),
            .methods = element.readAll("MethodDefinition", readNamedRule),
            .source = element.source,
            .lifetime = readLifetime(element),
            .lens = readLens(element),
            .earlyRule = readRuleIn(element, "EarlyRule").value_or(Rule{.source = element.source}),
            .label = readLabel(element),
            .flipBook = readFlipBook(element),
            .starts = element.readAll("Start", [](const Element& start) { return readRule(start.children.at(0)); })};
}

void writeClass(Writer& writer, const ClassDefinition& definition) {
    writer.open("ClassDefinition").optional("id", definition.id).leaf("Name", definition.name);
    if (!definition.parent.empty()) {
        writer.leaf("Parent", definition.parent);
    }
    writeVariables(writer, attributeSet, definition.attributes);
    write(writer, definition.body);
    write(writer, definition.lifetime);
    write(writer, definition.lens);
    write(writer, definition.label);
    write(writer, definition.flipBook);
    if (!definition.picture.empty()) {
        writer.leaf("PictureName", definition.picture);
    }
    for (const Rule& start : definition.starts) {
        writeRuleIn(writer, "Start", start);
    }
    if (definition.imageRule) {
        writeRuleIn(writer, "ImageRule", *definition.imageRule);
    }
    if (definition.earlyRule != Rule{}) {
        writeRuleIn(writer, "EarlyRule", definition.earlyRule);
    }
    if (definition.rule != Rule{}) {
        writeRuleIn(writer, "Rule", definition.rule);
    }
    writeNamedRules(writer, "MethodDefinition", definition.methods);
    writer.close();
}

} // namespace

Environment readEnvironment(const Element& element) {
    return {.grid = element.integer("grid"),
            .speed = element.number("speed"),
            .variables = readVariables(element, worldVariableSet),
            .classes = element.child("ClassDefinitionSet").readAll("ClassDefinition", readClassDefinition),
            .initialState = readRuleIn(element, "InitialState").value_or(Rule{.source = element.source}),
            .scenes = element.readAll("Scene", readScene<std::string>),
            .legend = element.readAll("LegendEntry", readLegendEntry<std::string>),
            .pictures = element.readAll("Picture", readPicture),
            .sounds = element.readAll("Sound", readSound),
            .director = readRuleIn(element, "Director").value_or(Rule{.source = element.source}),
            .sceneRules = element.readAll("SceneRule", readNamedRule),
            .dashboard = readDashboard(element)};
}

void write(Writer& writer, const Environment& environment) {
    writer.open(environmentRoot).number("version", formatVersion);
    writer.number("grid", environment.grid).number("speed", environment.speed);
    writeVariables(writer, worldVariableSet, environment.variables);
    writer.open("ClassDefinitionSet");
    for (const ClassDefinition& definition : environment.classes) {
        writeClass(writer, definition);
    }
    writer.close();
    if (environment.initialState != Rule{}) {
        writeRuleIn(writer, "InitialState", environment.initialState);
    }
    if (environment.director != Rule{}) {
        writeRuleIn(writer, "Director", environment.director);
    }
    writeNamedRules(writer, "SceneRule", environment.sceneRules);
    write(writer, environment.dashboard);
    writeAll(writer, environment.scenes);
    writeAll(writer, environment.legend);
    writeAll(writer, environment.pictures);
    writeAll(writer, environment.sounds);
    writer.close();
}

} // namespace mimica::xml
