#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/model/signatures.h"

#include <span>

// The half of check() that deals with rules and expressions. These functions throw Failure.

namespace mimica {

/// Everything that a name in a rule can refer to.
struct Declarations {
    const ClassTable& classes;
    const Environment& environment;
    std::span<const ExternalSignature> externals;
};

/// Checks a rule, and fills in the meaning of its expressions. `self` is the index of the class of `this`, or
/// std::nullopt for a rule without `this`, such as the Director's. Variables are numbered by depth, `this` being 0.
void checkRule(Rule& rule, std::optional<std::uint32_t> self, const Declarations& declarations);

/// Checks a world variable's expression, which must be present. It may read the state, but neither the player's input
/// nor a random number.
void checkFormula(Variable& variable, const Declarations& declarations);

/// Checks an image rule. It is evaluated while drawing, so it may neither change the state nor draw a random number.
void checkImageRule(Rule& rule, std::uint32_t self, const Declarations& declarations);

/// Checks one of ClassDefinition::starts.
void checkStart(Rule& start, std::uint32_t self, const Declarations& declarations);

} // namespace mimica
