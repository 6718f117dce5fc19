#include "asmobj/visual/check/soundness.h"

#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/kinds.h"

#include <algorithm>

namespace mimica {

namespace {

using Type = Parameter::Type;

std::size_t placeOf(const BranchContext& context, Id condition) {
    const std::vector<Clause>& conditions = context.branch.conditions;
    return static_cast<std::size_t>(std::ranges::find(conditions, condition, &Clause::id) - conditions.begin());
}

bool canBeAbout(const BranchContext& context, const Clause& clause, std::string_view role, Id who) {
    const Clause* finder = context.branch.find(who);
    if (role == "whom") {
        const bool suitsCrowd = clause.has("way") && clause.text("way") != "onto";
        return who != Id::None ? context.isSingle(who) || (suitsCrowd && context.isEvery(who))
                               : clause.is(kinds::bounce()) || clause.is(kinds::remember());
    }
    if (finder == nullptr) {
        return who == Id::None;
    }
    if (clause.isSearch()) {
        return finder->isSearch() && placeOf(context, who) < placeOf(context, clause.id);
    }
    if (clause.kind->isCondition()) {
        return finder->isSearch();
    }
    // Nothing can be done to a character that must not be there, or is only counted.
    const Variable* variable = clause.has("variable") ? context.variableOf(clause) : nullptr;
    const bool suitsNewborn = clause.is(kinds::pen()) || clause.is(kinds::remember()) ||
                              (clause.is(kinds::change()) && (variable == nullptr || !variable->cells));
    return context.isSingle(who) || context.isEvery(who) || (finder->isCreation() && suitsNewborn);
}

bool isRelevant(const Parameter& parameter, const Clause& clause) {
    return parameter.isRelevant == nullptr || parameter.isRelevant(clause);
}

bool canReferTo(const BranchContext& context, const Clause& clause, const Parameter& parameter, Id id) {
    const Project& project = context.project;
    switch (parameter.type) {
    case Type::Class:
        return id != directorId && project.findClass(id) != nullptr;
    case Type::Who:
        return true;
    case Type::Picture:
        return isPictureOrNone(project, id);
    case Type::Variable: {
        const Variable* variable = context.variableOf(clause);
        return !isRelevant(parameter, clause) ||
               (variable != nullptr && (parameter.suits == nullptr || parameter.suits(*variable)));
    }
    case Type::Motion:
        return id == Id::None || project.findMotion(context.receiverOf(clause), id) != nullptr;
    case Type::Place:
        return project.net.findPlace(id) != nullptr;
    case Type::Sound:
        return project.findSound(id) != nullptr;
    case Type::Scene:
        return id == Id::None || project.findScene(id) != nullptr;
    default:
        return project.findMethod(clause.flag("inherited") ? project.classAt(context.owner).parent : context.owner,
                                  id) != nullptr;
    }
}

/// The names in a clause's formula that mean nothing there.
std::vector<FormulaName> unknownNamesIn(const BranchContext& context, const Clause& clause) {
    std::vector<FormulaName> unknown = namesIn(clause);
    std::erase_if(unknown, [&](const FormulaName& name) { return name.meaning(context, clause).has_value(); });
    return unknown;
}

/// Whether a name in a formula is about a character that the clause cannot know, or is not an id at all.
bool isStray(const BranchContext& context, const Clause& clause, const FormulaName& name) {
    return name.id() == Id::None ||
           (name.who != Id::None && !FormulaName{name.who, "x", name.use}.meaning(context, clause));
}

} // namespace

bool isPictureOrNone(const Project& project, Id picture) {
    return picture == Id::None || project.findPicture(picture) != nullptr;
}

std::optional<Id> strayReference(const BranchContext& context, const Clause& clause) {
    for (const Parameter& parameter : clause.kind->parameters) {
        if (parameter.type == Parameter::Type::Who &&
            !canBeAbout(context, clause, parameter.name, clause.reference(parameter.name))) {
            return clause.reference(parameter.name);
        }
    }
    if (clause.anyOf != Id::None) {
        const Clause* group = context.branch.find(clause.anyOf);
        if (group == nullptr || !group->isGroup() || clause.isGroup() || group->who() != clause.who()) {
            return clause.anyOf;
        }
    }
    const bool needsActor = clause.kind->needsActor != nullptr ? clause.kind->needsActor(clause, context)
                                                               : clause.has("who") && clause.who() == Id::None;
    // Whether a value is the actor's own cannot be told while it is missing.
    const auto isStrayName = [&](const FormulaName& name) { return isStray(context, clause, name); };
    if ((context.isDirector() && needsActor && missingIn(context, clause).empty()) ||
        std::ranges::any_of(unknownNamesIn(context, clause), isStrayName)) {
        return clause.id;
    }
    return std::nullopt;
}

std::vector<Id> missingIn(const BranchContext& context, const Clause& clause) {
    std::vector<Id> missing;
    for (std::size_t index = 0; index < clause.arguments.size(); ++index) {
        const Id* id = std::get_if<Id>(&clause.arguments[index]);
        if (id != nullptr && !canReferTo(context, clause, clause.kind->parameters[index], *id)) {
            missing.push_back(*id);
        }
    }
    for (const FormulaName& name : unknownNamesIn(context, clause)) {
        if (!isStray(context, clause, name)) {
            missing.push_back(name.id());
        }
    }
    return missing;
}

std::vector<Id> missingIn(const BranchContext& context) {
    std::vector<Id> missing;
    for (const std::vector<Clause>* clauses : {&context.branch.conditions, &context.branch.actions}) {
        for (const Clause& clause : *clauses) {
            std::ranges::copy(missingIn(context, clause), std::back_inserter(missing));
        }
    }
    return missing;
}

std::vector<Id> missingIn(const Project& project, const CharacterClass& owner, const Card& card) {
    std::vector<Id> missing;
    if (const Group* group = owner.findGroup(card.group);
        group != nullptr && overridesNothing(project, owner, *group)) {
        missing.push_back(group->overrides);
    }
    for (const Branch& branch : card.branches) {
        std::ranges::copy(missingIn({project, owner.id, branch, card.frame}), std::back_inserter(missing));
    }
    return missing;
}

bool isBroken(const Project& project, const CharacterClass& owner, const Card& card) {
    return !project.missing.empty() && !missingIn(project, owner, card).empty();
}

bool overridesNothing(const Project& project, const CharacterClass& owner, const Group& group) {
    return group.overrides != Id::None && project.findMethod(owner.parent, group.overrides) == nullptr;
}

bool isSound(const Project& project, const CharacterClass& owner, const Group& group) {
    if (owner.id == directorId) {
        return group.method() == Id::None && (group.scene == Id::None || project.findScene(group.scene) != nullptr);
    }
    return group.scene == Id::None && (group.overrides == Id::None || group.name.empty());
}

} // namespace mimica
