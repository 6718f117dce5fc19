#include "interpreter/compile/batch_plan.h"

#include "interpreter/compile/stencil.h"

#include <algorithm>

namespace mimica {
namespace {

/// Whether a part of a firing gives the same list of effects for all agents that take the same branches.
bool isRegular(const Statement& statement) {
    switch (statement.kind) {
        using enum Rule::Kind;
    case Update:
    case Add:
    case Remove:
        return true;
    case Command:
        return static_cast<mimica::Command>(statement.terms[0].index) == mimica::Command::Become;
    case Block:
    case Create:
    case Conditional:
        return !statement.inherited && std::ranges::none_of(statement.terms, &Term::binds) &&
               std::ranges::all_of(statement.children,
                                   [](const Statement& child) { return !child.opensFiring && isRegular(child); });
    default:
        return false;
    }
}

void listBound(const Term& term, std::vector<std::uint32_t>& variables) {
    if (term.isSearch()) {
        if (term.isFoundUsed) {
            variables.push_back(term.variable);
        }
    } else if (term.binds && term.function == Function::Lowest) {
        variables.push_back(term.arguments[0].variable);
        listBound(term.arguments[1], variables);
    } else if (term.binds) {
        std::ranges::for_each(term.arguments, [&](const Term& part) { listBound(part, variables); });
    }
}

class Planner {
public:
    Planner(Program& program, std::uint32_t owner) : mProgram(program), mOwner(owner), mUses(program.variableCount) {}

    void plan(Statement& rule) {
        findUses(rule);
        mark(rule);
    }

private:
    void findUses(Term& term) {
        if (term.isSearch() || term.op == Term::Op::Variable || term.op == Term::Op::Attribute) {
            mUses[term.variable].push_back(&term);
        }
        term.stencil = Stencil::of(mProgram, term, mOwner);
        if (term.stencil && term.stencil->cells[0].size() > 1) {
            for (const std::uint32_t member : mProgram.classes[term.classIndex].family) {
                mProgram.code[member].isSummed = true;
            }
        }
        std::ranges::for_each(term.arguments, [this](Term& part) { findUses(part); });
    }

    void findUses(Statement& statement) {
        std::vector<Term*>& uses = mUses[statement.variable];
        if (statement.kind == Rule::Kind::Choose) {
            uses.clear();
        }
        std::ranges::for_each(statement.terms, [this](Term& term) { findUses(term); });
        std::ranges::for_each(statement.children, [this](Statement& child) { findUses(child); });
        if (statement.kind == Rule::Kind::Choose && uses.size() == 1) {
            uses.front()->isFoundUsed = false;
        }
    }

    static void mark(Statement& statement) {
        // A random SelectRule stores an order of its rules for each agent, so a batch limits how many rules it may
        // have.
        constexpr std::size_t mostOptions = 64;
        if (statement.opensFiring) {
            statement.suitsBatches = isRegular(statement);
            return;
        }
        statement.suitsBatches = statement.kind != Rule::Kind::ForAll &&
                                 (statement.selection != Selection::Random || statement.children.size() <= mostOptions);
        if (statement.kind == Rule::Kind::Conditional) {
            std::vector<std::uint32_t>& bound = statement.bound;
            listBound(statement.terms[0], bound);
            std::ranges::sort(bound);
            bound.erase(std::unique(bound.begin(), bound.end()), bound.end());
        }
        std::ranges::for_each(statement.children, mark);
    }

    Program& mProgram;
    std::uint32_t mOwner;
    /// For each variable, the terms that use it.
    std::vector<std::vector<Term*>> mUses;
};

} // namespace

void planBatches(Program& program) {
    for (std::uint32_t type = 0; type < program.code.size(); ++type) {
        Planner planner(program, type);
        planner.plan(program.code[type].rule);
        planner.plan(program.code[type].earlyRule);
        for (auto& [name, method] : program.code[type].methods) {
            planner.plan(method);
        }
    }
}

} // namespace mimica
