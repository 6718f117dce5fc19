#pragma once

#include "interpreter/compile/program.h"

namespace mimica {

/// Works out, once, what batches need to know of the classes' rules: Term::isFoundUsed, Term::stencil,
/// Statement::suitsBatches, Statement::bound and ClassCode::isSummed.
void planBatches(Program& program);

} // namespace mimica
