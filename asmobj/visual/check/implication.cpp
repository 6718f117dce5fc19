#include "asmobj/visual/check/implication.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/branch_context.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace mimica {
namespace {

/// Whether a condition is needed for its branch to fit, is about the actor or the world, and has no chance or formula.
bool isDirect(const Clause& clause) {
    return clause.anyOf == Id::None && clause.who() == Id::None && !clause.kind->isRandom && !clause.isGroup() &&
           !clause.hasAnyFormula();
}

/// Whether a condition is direct and no other condition is about what it finds, so that its arguments say all it means.
bool standsAlone(const Branch& branch, const Clause& clause) {
    return isDirect(clause) && std::ranges::count(branch.conditions, clause.id, &Clause::who) == 0;
}

/// Whether `wide` is true whenever `narrow` is, leaving their negations aside.
bool covers(const Project& project, const Clause& wide, const Clause& narrow) {
    if (isPlainArea(wide) && isPlainArea(narrow)) {
        const Box outer = boxOf(wide);
        const Box inner = boxOf(narrow);
        const bool holds = outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
                           outer.high.y >= inner.high.y;
        return wide.text("match") == narrow.text("match") &&
               (wide.text("match") == "body" ? wide.offset() == narrow.offset() : holds) &&
               project.isKindOf(narrow.reference("class"), wide.reference("class"));
    }
    return wide.kind == narrow.kind && wide.arguments == narrow.arguments;
}

bool excludes(const Project& project, const Branch& branch, const Clause& one, const Clause& other) {
    if (one.negated || !isDirect(one) || !standsAlone(branch, other)) {
        return false;
    }
    if (other.negated) {
        // Tests on the character that `one` finds only make it narrower, unless it counts characters.
        return (isPlainArea(one) || standsAlone(branch, one)) && covers(project, other, one);
    }
    return one.kind == other.kind && one.kind->clashes != nullptr && one.kind->clashes(one, other, false);
}

} // namespace

bool implies(const Project& project, const Branch& one, const Branch& other) {
    // Two pictured characters must be different, so each condition of `one` can satisfy only one condition of `other`.
    std::set<Id> used;
    return std::ranges::all_of(other.conditions, [&](const Clause& wanted) {
        return standsAlone(other, wanted) && std::ranges::any_of(one.conditions, [&](const Clause& known) {
                   if (known.negated != wanted.negated || !isDirect(known)) {
                       return false;
                   }
                   if (known.negated) {
                       return standsAlone(one, known) && covers(project, known, wanted);
                   }
                   return (isPlainArea(known) || standsAlone(one, known)) && covers(project, wanted, known) &&
                          used.insert(known.id).second;
               });
    });
}

bool canBeImplied(const Branch& branch) {
    return std::ranges::all_of(branch.conditions, [&](const Clause& wanted) { return standsAlone(branch, wanted); });
}

std::string implicationKeyOf(const Clause& condition) {
    std::string key = std::string(condition.kind->name) + (condition.negated ? "!" : "");
    for (const Argument& argument : isPlainArea(condition) ? std::vector<Argument>() : condition.arguments) {
        key += ' ' + std::to_string(std::hash<Argument>()(argument));
    }
    return key;
}

std::optional<std::pair<Id, Id>> contradictionIn(const Project& project, const Branch& branch) {
    for (const Clause& one : branch.conditions) {
        for (const Clause& other : branch.conditions) {
            if (excludes(project, branch, one, other)) {
                return std::pair(one.id, other.id);
            }
        }
    }
    return std::nullopt;
}

} // namespace mimica
