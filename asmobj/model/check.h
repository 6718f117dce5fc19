#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/model/signatures.h"

#include <span>

namespace mimica {

/// An environment whose names, types and argument counts have passed check(). VisibleClass is its first class, every
/// Expression::meaning is filled in, and each external call has all its arguments, in the signature's order.
struct CheckedEnvironment {
    Environment environment;
    ClassTable classes;
    /// The indexes of the world variables that have a formula, ordered so that each comes after the variables it reads.
    std::vector<std::uint32_t> formulas;
};

[[nodiscard]] Result<CheckedEnvironment> check(Environment environment, std::span<const ExternalSignature> externals);

} // namespace mimica
