#include "asmobj/xml/project_upgrade.h"

#include "asmobj/model/class_table.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>

namespace mimica::xml {
namespace {

std::uint32_t highestId(const Element& element) {
    std::uint32_t highest = numberOf(element.id());
    for (const Element& child : element.children) {
        highest = std::max(highest, highestId(child));
    }
    return highest;
}

template <typename Tree, typename Visit>
void forEachClause(Tree& element, const Visit& visit) {
    for (Tree& child : element.children) {
        element.name == "Before" || element.name == "After" ? visit(child) : forEachClause(child, visit);
    }
}

void put(Element& element, const std::string& name, const std::string& value) {
    std::erase_if(element.attributes, [&](const auto& attribute) { return attribute.first == name; });
    element.attributes.emplace_back(name, value);
}

void upgradeSource(Element& clause) {
    const std::string age = clause.string("unit") == "seconds" ? "seconds" : "steps";
    const std::string parameter = clause.name == "Chance" ? "percent" : clause.name == "Age" ? age : "number";
    put(clause, parameter + "Formula", "[" + std::to_string(numberOf(clause.id("from"))) + "]");
}

void upgradeScent(Element& clause, Id variable) {
    put(clause, "variable", std::to_string(numberOf(variable)));
    if (clause.name == "Smells") {
        clause.name = "Compare";
        put(clause, "relation", "greaterOrEqual");
        put(clause, "value", toText(clause.number("strength")));
        put(clause, "formula", "false");
    }
}

} // namespace

std::uint32_t firstFreeId(const Element& root) {
    return std::max(numberOf(root.id("nextId")), highestId(root) + 1);
}

std::optional<Upgrade> upgraded(const Element& root) {
    // A scent takes the id of its oldest clause, so that a teacher's file and a pupil's copy of it agree on that id.
    std::map<std::string, Id> scents;
    bool hasSources = false;
    forEachClause(root, [&](const Element& clause) {
        hasSources = hasSources || clause.has("from");
        if (clause.has("scent")) {
            Id& oldest = scents.try_emplace(clause.string("scent"), clause.id()).first->second;
            oldest = std::min(oldest, clause.id());
        }
    });
    if (!hasSources && scents.empty()) {
        return std::nullopt;
    }
    Upgrade upgrade{root, scents};
    std::uint32_t nextId = firstFreeId(root);
    forEachClause(upgrade.root, [&](Element& clause) {
        if (clause.has("from")) {
            upgradeSource(clause);
        } else if (clause.has("scent")) {
            upgradeScent(clause, scents.at(clause.string("scent")));
            if (clause.id("variable") == clause.id()) {
                put(clause, "id", std::to_string(nextId++));
            }
        }
    });
    return upgrade;
}

void addScents(Project& project, const std::map<std::string, Id>& scents) {

    for (const auto& [word, id] : scents) {
        // A command that measures a class by its name must not get the scent instead.
        const std::string name =
            word + (std::ranges::count(project.classes, word, &CharacterClass::name) > 0 ? " scent" : "");
        const bool isGood = attempt([&] { requireGoodName(name + " 999", {}, id); }).has_value();
        project.variables.push_back({.id = id,
                                     .name = edits::freshValueName(project, isGood ? name : "scent"),
                                     .initial = 0.0,
                                     .cells = CellValue::ofScent()});
    }
}

} // namespace mimica::xml
