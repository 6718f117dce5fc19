#include "asmobj/visual/translate.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/kinds.h"
#include "asmobj/visual/references.h"
#include "asmobj/visual/translation.h"

#include <algorithm>

namespace mimica {
namespace {

/// Makes the checker's messages about a translation point into the project file.
template <typename Node>
void locate(Node& node, const Provenance& source) {
    node.source = source;
    if constexpr (std::is_same_v<Node, Rule>) {
        std::ranges::for_each(node.expressions, [&](Expression& part) { locate(part, source); });
        std::ranges::for_each(node.rules, [&](Rule& part) { locate(part, source); });
    } else {
        std::ranges::for_each(node.arguments, [&](Expression& part) { locate(part, source); });
    }
}

Expression negatedIf(bool negated, Expression condition) {
    return negated ? build::call("not", {std::move(condition)}) : std::move(condition);
}

Expression plainCondition(const Clause& clause, const Translation& translation) {
    Expression condition = clause.kind->condition(clause, translation);
    condition.id = clause.id;
    locate(condition, clause.source);
    return condition;
}

std::vector<Expression> testsOn(Id who, const Translation& translation) {
    std::vector<Expression> tests;
    for (const Clause& clause : translation.branch.conditions) {
        if (!clause.is(kinds::area()) && clause.who() == who) {
            tests.push_back(negatedIf(clause.negated, plainCondition(clause, translation)));
        }
    }
    return tests;
}

/// Tests on a found character are part of the search for it, so they go inside its negation.
Expression search(const Clause& area, const std::vector<const Clause*>& found, const Translation& translation) {
    std::vector<Expression> parts = testsOn(area.id, translation);
    parts.insert(parts.begin(), plainCondition(area, translation));
    const Id type = area.reference("class");
    for (const Clause* earlier : found) {
        const Id other = earlier->reference("class");
        if (!area.negated && (translation.project.isKindOf(type, other) || translation.project.isKindOf(other, type))) {
            parts.push_back(build::call("notEqual", {build::variable(Translation::nameOf(area.id)),
                                                     build::variable(Translation::nameOf(earlier->id))}));
        }
    }
    return negatedIf(area.negated, build::allOf(std::move(parts)));
}

Expression conditionOf(const Translation& translation) {
    std::vector<Expression> parts = testsOn(Id::None, translation);
    std::vector<const Clause*> found;
    for (const Clause& clause : translation.branch.conditions) {
        if (clause.is(kinds::area())) {
            parts.push_back(search(clause, found, translation));
            if (!clause.negated) {
                found.push_back(&clause);
            }
        }
    }
    return build::allOf(std::move(parts));
}

Rule firingOf(const Translation& translation, const std::string& label) {
    Rule firing = build::firing({});
    for (const Clause& clause : translation.branch.actions) {
        for (Rule& rule : clause.kind->action(clause, translation)) {
            locate(rule, clause.source);
            firing.rules.push_back(std::move(rule));
        }
    }
    firing.id = translation.branch.id;
    firing.label = label;
    firing.source = translation.branch.source;
    return firing;
}

Rule ruleOf(const Translation& translation, const std::string& label, std::optional<Rule> otherwise) {
    const std::vector<Clause>& conditions = translation.branch.conditions;
    Rule rule = firingOf(translation, label);
    if (conditions.empty() && !otherwise) {
        return rule;
    }
    rule = build::conditional(conditionOf(translation), std::move(rule), std::move(otherwise));
    for (auto clause = conditions.rbegin(); clause != conditions.rend(); ++clause) {
        if (clause->is(kinds::area())) {
            rule = build::choose(Translation::nameOf(clause->id),
                                 translation.project.classAt(clause->reference("class")).name, std::move(rule));
        }
    }
    return rule;
}

std::string pictureName(const Project& project, Id id) {
    const Picture* picture = project.findPicture(id);
    return picture == nullptr ? "" : picture->name;
}

std::optional<Rule> imageRuleOf(const Project& project, const std::vector<DialRange>& dial) {
    const Expression rotation = build::location(selfName, "rotation");
    std::optional<Rule> rule;
    for (std::size_t index = dial.size(); index-- > 0;) {
        if (dial[index].picture == Id::None) {
            continue;
        }
        const bool passesZero = index + 1 == dial.size();
        Expression inRange =
            build::call(passesZero ? "or" : "and",
                        {build::call("greaterOrEqual", {rotation, build::number(dial[index].from)}),
                         build::call("less", {rotation, build::number(dial[passesZero ? 0 : index + 1].from)})});
        Rule show =
            build::update(build::location(selfName, "image"), build::text(pictureName(project, dial[index].picture)));
        rule = build::conditional(std::move(inRange), std::move(show), std::move(rule));
    }
    return rule;
}

ClassDefinition definitionOf(const Project& project, const CharacterClass& type) {
    ClassDefinition definition{.id = type.id,
                               .name = type.name,
                               .parent = type.parent == Id::None ? "" : project.classAt(type.parent).name,
                               .attributes = type.attributes,
                               .body = type.body,
                               .picture = pictureName(project, type.picture),
                               .imageRule = imageRuleOf(project, type.dial),
                               .source = type.source};
    for (const Card& card : type.cards) {
        // A card that is off is translated too, so that a fault in it shows at once and not when it is switched on.
        if (Rule rule = translate(project, type, card); card.enabled) {
            definition.rule.rules.push_back(std::move(rule));
        }
    }
    return definition;
}

std::vector<Placement<std::string>> named(const Project& project, const std::vector<Placement<Id>>& placements) {
    std::vector<Placement<std::string>> result;
    result.reserve(placements.size());
    for (const Placement<Id>& placement : placements) {
        result.push_back({.type = project.classAt(placement.type).name,
                          .position = placement.position,
                          .rotation = placement.rotation,
                          .picture = pictureName(project, placement.picture),
                          .source = placement.source});
        for (const Setting<Id>& setting : placement.settings) {
            result.back().settings.push_back(
                {project.findAttribute(placement.type, setting.attribute)->name, setting.value});
        }
    }
    return result;
}

} // namespace

Rule translate(const Project& project, const CharacterClass& owner, const Card& card) {
    const auto place = std::ranges::find(owner.cards, card.id, &Card::id) - owner.cards.begin();
    const std::string label = owner.name + "#" + std::to_string(place + 1);
    std::optional<Rule> chain;
    for (auto branch = card.branches.rbegin(); branch != card.branches.rend(); ++branch) {
        chain = ruleOf({project, owner.id, *branch, card.frame}, label, std::move(chain));
    }
    Rule rule = std::move(chain).value_or(Rule{});
    if (rule.kind != Rule::Kind::Firing) {
        rule.id = card.id;
        rule.label = label;
        rule.source = card.source;
    }
    return rule;
}

Result<Environment> translate(const Project& project) {
    return attempt([&] {
        orFail(checkReferences(project));
        Environment environment{
            .grid = project.grid, .speed = project.speed, .variables = project.variables, .pictures = project.pictures};
        for (const CharacterClass& type : project.classes) {
            environment.classes.push_back(definitionOf(project, type));
        }
        for (const Scene& scene : project.scenes) {
            environment.scenes.push_back({scene.name, scene.columns, scene.rows, scene.edges, scene.background,
                                          Shared(named(project, *scene.placements)), scene.source});
        }
        for (const LegendEntry& entry : project.legend) {
            environment.legend.push_back({entry.symbol, named(project, entry.placements), entry.source});
        }
        return environment;
    });
}

} // namespace mimica
