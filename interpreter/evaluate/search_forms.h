#pragma once

#include "interpreter/compile/program.h"

// Recognises the searches that the evaluators have a short cut for.

namespace mimica {

/// Whether a term calls the built-in external function of this name.
[[nodiscard]] bool callsBuiltIn(const Program& program, const Term& term, std::string_view name);

/// Whether a search lists a whole class.
[[nodiscard]] inline bool listsAll(const Program& program, const Term& search) {
    return search.op == Term::Op::AnyAgent || callsBuiltIn(program, search, "Anywhere");
}

/// Whether the agents of a table are of the class that a search looks for.
[[nodiscard]] bool isSought(const Program& program, const Term& search, std::uint32_t table);

/// A call of `lowest` that asks for the nearest agent of a whole class that passes some tests. The tests neither search
/// nor fail, so it makes no difference if those farther away than one that passes are never tested.
struct NearestSearch {
    const Term* search;
    /// The variable of the agent that distances are measured from.
    std::uint32_t base;
    std::span<const Term> tests;
    /// The parts of the tests that are the same for every candidate. The caller must make sure that these do not fail.
    std::vector<const Term*> fixedParts;

    [[nodiscard]] static std::optional<NearestSearch> of(const Program& program, const Term& lowest);
};

} // namespace mimica
