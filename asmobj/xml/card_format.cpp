#include "asmobj/xml/card_format.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/xml/common_format.h"

#include <algorithm>

namespace mimica::xml {
namespace {

Argument readArgument(const Element& element, const Parameter& parameter) {
    if (std::holds_alternative<double>(parameter.initial)) {
        return element.number(parameter.name);
    }
    if (std::holds_alternative<bool>(parameter.initial)) {
        return element.flag(parameter.name);
    }
    if (std::holds_alternative<Id>(parameter.initial)) {
        return element.id(parameter.name);
    }
    return element.string(parameter.name);
}

void writeArgument(Writer& writer, std::string_view name, const Argument& argument) {
    if (const auto* number = std::get_if<double>(&argument)) {
        writer.number(name, *number);
    } else if (const auto* flag = std::get_if<bool>(&argument)) {
        writer.attribute(name, toText(*flag));
    } else if (const auto* id = std::get_if<Id>(&argument)) {
        writer.optional(name, *id);
    } else {
        writer.attribute(name, std::get<std::string>(argument));
    }
}

std::string formulaAttributeOf(const Parameter& parameter) {
    return std::string(parameter.name) + "Formula";
}

std::vector<Clause> readClauses(const Element& branch, std::string_view listName) {
    std::vector<Clause> clauses;
    const Element* list = branch.find(listName);
    if (list == nullptr) {
        return clauses;
    }
    for (const Element& element : list->children) {
        const Kind* kind = kinds::find(element.name);
        if (kind == nullptr) {
            fail(Problem::UnexpectedElement, {element.name, list->name}, element.source);
        }
        clauses.push_back({.id = element.id(),
                           .kind = kind,
                           .negated = kind->isCondition() && element.flag("negated"),
                           .source = element.source,
                           .anyOf = element.id("anyOf")});
        for (const Parameter& parameter : kind->parameters) {
            clauses.back().arguments.push_back(readArgument(element, parameter));
            if (parameter.type == Parameter::Type::Number) {
                clauses.back().setFormula(parameter.name, element.string(formulaAttributeOf(parameter)));
            }
        }
    }
    return clauses;
}

} // namespace

void writeClauses(Writer& writer, std::string_view listName, const std::vector<Clause>& clauses) {
    if (clauses.empty()) {
        return;
    }
    writer.open(listName);
    for (const Clause& clause : clauses) {
        writer.open(clause.kind->name).optional("id", clause.id).flag("negated", clause.negated);
        writer.optional("anyOf", clause.anyOf);
        for (const Parameter& parameter : clause.kind->parameters) {
            if (const Argument& argument = clause.argument(parameter.name);
                !parameter.isOmittedIfInitial || argument != parameter.initial) {
                writeArgument(writer, parameter.name, argument);
            }
            if (clause.formulas.contains(parameter.name)) {
                writer.attribute(formulaAttributeOf(parameter), clause.formula(parameter.name));
            }
        }
        writer.close();
    }
    writer.close();
}

Branch readBranch(const Element& element) {
    return {element.id(), readClauses(element, "Before"), readClauses(element, "After"), element.source};
}

Card readCard(const Element& element) {
    return {.id = element.id(),
            .enabled = element.flag("enabled"),
            .frame = readChoice(frameNames, element.string("frame"), element),
            .branches = element.readAll("Branch", readBranch),
            .source = element.source,
            .symmetry = readChoice(symmetryNames, element.string("symmetry"), element),
            .group = element.id("group"),
            .name = element.string("name"),
            .note = element.string("note"),
            .learnt = element.readAll("Learnt", [](const Element& one) { return one.id("part"); })};
}

void writeCard(Writer& writer, const Card& card) {
    writer.open("Card").optional("id", card.id).attribute("frame", frameNames[card.frame]);
    writer.flag("enabled", card.enabled, true).optional("group", card.group);
    writer.optional("symmetry", card.symmetry == Symmetry::AsDrawn ? "" : symmetryNames[card.symmetry]);
    writer.optional("name", card.name).optional("note", card.note);
    for (const Branch& branch : card.branches) {
        writer.open("Branch").optional("id", branch.id);
        writeClauses(writer, "Before", branch.conditions);
        writeClauses(writer, "After", branch.actions);
        writer.close();
    }
    for (const Id part : card.learnt) {
        writer.open("Learnt").optional("part", part).close();
    }
    writer.close();
}

Example readExample(const Element& element) {
    Example example{.kind = readChoice(exampleKindNames, element.string("kind"), element),
                    .detail = readChoice(detailNames, element.string("detail"), element),
                    .situation = {.scene = element.id("scene"),
                                  .columns = element.integer("columns"),
                                  .rows = element.integer("rows"),
                                  .edges = readChoice(edgeNames, element.string("edges"), element),
                                  .characters = readPlacements<Id>(element)},
                    .shown = readBranch(element),
                    .frame = readChoice(frameNames, element.string("frame"), element),
                    .card = element.id("card")};
    Situation& situation = example.situation;
    for (const Element& child : element.children) {
        if (child.name == "Value") {
            situation.values.push_back({child.id("variable"), child.string("value")});
        } else if (child.name == "Input") {
            situation.held.push_back(child.string("key"));
            if (child.flag("pressed")) {
                situation.pressed.push_back(child.string("key"));
            }
        } else if (child.name == "Luck") {
            situation.luck = {static_cast<std::uint32_t>(child.number("seed")),
                              static_cast<std::uint64_t>(child.number("step")),
                              static_cast<std::uint64_t>(child.number("agent"))};
        }
    }
    return example;
}

void writeExample(Writer& writer, const Example& example) {
    const Situation& situation = example.situation;
    writer.open("Example").optional("id", example.shown.id).attribute("kind", exampleKindNames[example.kind]);
    writer.optional("detail", example.detail == Example::Detail::Places ? "" : detailNames[example.detail]);
    writer.attribute("frame", frameNames[example.frame]).optional("card", example.card);
    writer.optional("scene", situation.scene).number("columns", situation.columns).number("rows", situation.rows);
    writer.attribute("edges", edgeNames[situation.edges]);
    writePlacements(writer, situation.characters);
    for (const Setting<Id>& value : situation.values) {
        writer.open("Value").optional("variable", value.attribute).attribute("value", value.value).close();
    }
    for (const std::string& key : situation.held) {
        writer.open("Input").attribute("key", key).flag("pressed", std::ranges::count(situation.pressed, key) > 0);
        writer.close();
    }
    if (const std::optional<Situation::Luck>& luck = situation.luck) {
        writer.open("Luck").attribute("seed", std::to_string(luck->seed)).attribute("step", std::to_string(luck->step));
        writer.attribute("agent", std::to_string(luck->agent)).close();
    }
    writeClauses(writer, "Before", example.shown.conditions);
    writeClauses(writer, "After", example.shown.actions);
    writer.close();
}

} // namespace mimica::xml
