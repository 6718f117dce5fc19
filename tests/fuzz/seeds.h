#pragma once

#include "asmobj/visual/project/project.h"

namespace mimica::test {

/// One of projects/, with few characters, and one byte for each picture and sound.
[[nodiscard]] Project smallSample(const std::string& name);

[[nodiscard]] std::vector<std::string> projectSeeds();
[[nodiscard]] std::vector<std::string> asmObjSeeds();
[[nodiscard]] std::vector<std::string> levelSeeds();
[[nodiscard]] std::vector<std::string> formulaSeeds();
[[nodiscard]] std::vector<std::string> pnmlSeeds();

} // namespace mimica::test
