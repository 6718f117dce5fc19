#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/model/signatures.h"

#include <span>

namespace mimica {

/// An environment whose names, types and arities are sound. VisibleClass is its first class, every
/// expression has its meaning, and each external call has all its arguments, in the signature's order.
struct CheckedEnvironment {
    Environment environment;
    ClassTable classes;
    /// The world variables that have a formula, by index, each after those that it reads.
    std::vector<std::uint32_t> formulas;
};

[[nodiscard]] Result<CheckedEnvironment> check(Environment environment, std::span<const ExternalSignature> externals);

} // namespace mimica
