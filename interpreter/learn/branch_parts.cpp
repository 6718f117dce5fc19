#include "interpreter/learn/branch_parts.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/kinds.h"
#include "interpreter/learn/situations.h"

#include <algorithm>
#include <bit>
#include <set>

namespace mimica::learning {
namespace {

/// The outermost condition that a clause belongs to, which may be the clause itself.
Id rootOf(const Branch& branch, Id clause) {
    for (const Clause* found = branch.find(clause); found != nullptr;) {
        clause = found->id;
        found = branch.find(found->anyOf != Id::None ? found->anyOf : found->who());
    }
    return clause;
}

std::vector<Id> charactersNamedBy(const Clause& clause) {
    std::vector<Id> named;
    for (const Parameter& parameter : clause.kind->parameters) {
        if (parameter.type == Parameter::Type::Who) {
            named.push_back(clause.reference(parameter.name));
        }
    }
    std::ranges::transform(namesIn(clause), std::back_inserter(named), &FormulaName::who);
    std::erase(named, Id::None);
    return named;
}

/// The way that a pictured character faces in a situation. `angle` is that of the branch's frame.
double facingOf(const Branch& branch, Id who, double angle, const Situation& situation, int grid) {
    const Clause* area = branch.find(who);
    for (const Placement<Id>& one : situation.characters) {
        if (area != nullptr && area->isSearch() && one.type == area->reference("class") &&
            boxOf(*area).contains(unproject(offsetIn(situation, grid, one.position), angle))) {
            return one.rotation;
        }
    }
    return situation.actor().rotation;
}

} // namespace

BranchParts partsOf(const Branch& branch) {
    std::set<Id> needed;
    for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (const Clause& clause : *clauses) {
            const Id own = clause.kind->isCondition() ? rootOf(branch, clause.id) : Id::None;
            for (const Id named : charactersNamedBy(clause)) {
                if (const Id root = rootOf(branch, named); root != own) {
                    needed.insert({root, own});
                }
            }
        }
    }
    BranchParts parts{.deed = {.id = branch.id, .actions = branch.actions}};
    for (const Clause& condition : branch.conditions) {
        if (needed.contains(rootOf(branch, condition.id))) {
            parts.deed.conditions.push_back(condition);
        } else if (rootOf(branch, condition.id) == condition.id) {
            Branch& test = parts.tests.emplace_back(Branch{.conditions = {condition}});
            std::ranges::copy_if(branch.conditions, std::back_inserter(test.conditions), [&](const Clause& other) {
                return other.id != condition.id && rootOf(branch, other.id) == condition.id;
            });
        }
    }
    return parts;
}

Branch joined(const BranchParts& parts) {
    Branch branch = parts.deed;
    std::ranges::for_each(parts.tests, [&](const Branch& test) { addTest(branch, test); });
    return branch;
}

void addTest(Branch& branch, const Branch& test) {
    branch.conditions.insert(branch.conditions.end(), test.conditions.begin(), test.conditions.end());
}

std::string keyOf(const Branch& branch, Frame frame) {
    std::string key(frameNames[frame]);
    const auto addNumber = [&](std::uint64_t number) {
        const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
        key.append(bytes.data(), bytes.size());
    };
    const auto addPlaceOf = [&](Id clause) {
        for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
            key += static_cast<char>(std::ranges::find(*clauses, clause, &Clause::id) - clauses->begin());
        }
    };
    for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (const Clause& clause : *clauses) {
            key.append(clause.kind->name).append(clause.negated ? "!" : " ");
            addNumber(clause.kind->isRandom ? numberOf(clause.id) : 0);
            addPlaceOf(clause.anyOf);
            for (std::size_t index = 0; index < clause.arguments.size(); ++index) {
                const Argument& argument = clause.arguments[index];
                if (const auto* text = std::get_if<std::string>(&argument)) {
                    key.append(*text).push_back('\0');
                } else if (const auto* number = std::get_if<double>(&argument)) {
                    addNumber(std::bit_cast<std::uint64_t>(*number + 0.0));
                } else if (const auto* flag = std::get_if<bool>(&argument)) {
                    key += *flag ? 't' : 'f';
                } else if (clause.kind->parameters[index].type == Parameter::Type::Who) {
                    addPlaceOf(std::get<Id>(argument));
                } else {
                    addNumber(numberOf(std::get<Id>(argument)));
                }
            }
            for (const auto& [parameter, formula] : clause.formulas) {
                key.append(parameter).append(formula).push_back('\0');
            }
        }
    }
    return key;
}

Branch reframed(Branch branch, Frame from, Frame to, const Situation& situation, int grid) {
    if (from == to) {
        return branch;
    }
    const Branch old = branch;
    const double facing = situation.actor().rotation;
    const bool toScreen = to == Frame::World;
    const Rotation turned(facing);
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            if (clause.isSearch() || clause.isCreation() || clause.is(kinds::move())) {
                clause.setOffset((toScreen ? project(clause.offset(), facing) : unproject(clause.offset(), facing)) +
                                 Point{});
            }
            if (clause.isSearch() && std::abs(turned.sine()) > std::abs(turned.cosine())) {
                const Point size = boxOf(clause).size();
                clause.set("width", size.y).set("height", size.x);
            }
            if (clause.is(kinds::turn())) {
                const double own = facingOf(old, clause.who(), toScreen ? facing : 0, situation, grid);
                const double angle = clause.number("angle");
                clause.set("angle", toScreen ? normalAngle(own + angle) : signedAngle(angle - own));
            } else if (clause.isCreation() || (clause.is(kinds::facing()) && clause.who() != Id::None)) {
                clause.set("angle", normalAngle(clause.number("angle") + (toScreen ? facing : -facing)));
            }
        }
    }
    std::erase_if(branch.actions, [&](const Clause& action) {
        return !toScreen && action.is(kinds::turn()) && action.number("angle") == 0 && action.formulas.empty();
    });
    return branch;
}

Card withoutLearnt(Card card) {
    const auto isLearnt = [&](Id part) { return std::ranges::count(card.learnt, part) > 0; };
    std::erase_if(card.branches, [&](const Branch& branch) { return isLearnt(branch.id); });
    for (Branch& branch : card.branches) {
        std::erase_if(branch.conditions, [&](const Clause& condition) { return isLearnt(condition.id); });
    }
    card.learnt.clear();
    return card;
}

} // namespace mimica::learning
