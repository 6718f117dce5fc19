#pragma once

#include "asmobj/model/diagnostic.h"
#include "interpreter/input.h"

namespace mimica::cli {

/// The input of each step, from words such as "Up Up - Left+Space". Capitals make no difference.
[[nodiscard]] Result<std::vector<Input>> readKeyScript(std::string_view bytes);

} // namespace mimica::cli
