#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// Precomputes what batches need to know about the classes' rules: Term::isFoundUsed, Term::stencil,
/// Statement::suitsBatches, Statement::bound and ClassCode::isSummed.
void planBatches(Program& program);

} // namespace mimica
