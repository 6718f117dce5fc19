#pragma once

#include "asmobj/support/diagnostic.h"
#include "interpreter/state/input.h"

#include <QString>

namespace mimica::cli {

/// Reads the input of each step from words such as "Up Up - Left+Space". Key names are not case-sensitive.
[[nodiscard]] Result<std::vector<Input>> readKeyScript(std::string_view bytes);
/// Writes the keys, pointer and answer of each step in the form that readKeyScript() reads.
[[nodiscard]] QString writeKeyScript(const std::vector<Input>& inputs);

} // namespace mimica::cli
