#include "asmobj/visual/clauses/generated.h"

#include <algorithm>

namespace mimica {

void forEachAction(const Project& project, const ActionVisitor& visit) {
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                for (const Clause& action : branch.actions) {
                    visit({project, owner->id, branch, card.frame}, action);
                }
            }
        }
    }
}

std::set<Id> classesActedOn(const Project& project, const std::function<bool(const Clause&)>& test) {
    std::set<Id> types;
    forEachAction(project, [&](const BranchContext& context, const Clause& action) {
        if (test(action)) {
            types.insert(context.classOf(action.who()));
        }
    });
    return types;
}

std::vector<ClassDefinition*> topmostOf(const Project& project, const std::set<Id>& types,
                                        std::vector<ClassDefinition>& definitions) {
    std::vector<ClassDefinition*> topmost;
    for (ClassDefinition& definition : definitions) {
        const auto isAbove = [&](Id other) { return other != definition.id && project.isKindOf(definition.id, other); };
        if (types.contains(definition.id) && std::ranges::none_of(types, isAbove)) {
            topmost.push_back(&definition);
        }
    }
    return topmost;
}

void declareGenerated(std::vector<Variable>& variables, std::string_view name, Value initial) {
    variables.push_back({.name = std::string(name), .initial = std::move(initial)});
}

} // namespace mimica
