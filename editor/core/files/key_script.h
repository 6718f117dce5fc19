#pragma once

#include "asmobj/support/diagnostic.h"
#include "interpreter/state/input.h"

#include <QString>

namespace mimica::cli {

/// The input of each step, from words such as "Up Up - Left+Space". Capitals make no difference.
[[nodiscard]] Result<std::vector<Input>> readKeyScript(std::string_view bytes);
/// The reverse, for keys and clicks.
[[nodiscard]] QString writeKeyScript(const std::vector<Input>& inputs);

} // namespace mimica::cli
