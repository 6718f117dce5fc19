#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/model/signatures.h"

#include <span>

// The half of check() that deals with rules and expressions. These functions throw Failure.

namespace mimica {

struct Declarations {
    const ClassTable& classes;
    const Environment& environment;
    std::span<const ExternalSignature> externals;
};

/// `self` is the class of `this`; the initial state has none. Variables are numbered by depth, `this` being 0.
void checkRule(Rule& rule, std::optional<std::uint32_t> self, const Declarations& declarations);

/// For a world variable that has an expression. That may read the state, but neither input nor a random number.
void checkFormula(Variable& variable, const Declarations& declarations);

/// An image rule is evaluated while drawing, so it may neither change the state nor draw a random number.
void checkImageRule(Rule& rule, std::uint32_t self, const Declarations& declarations);

} // namespace mimica
