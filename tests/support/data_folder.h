#pragma once

#include <cstdlib>
#include <filesystem>

namespace mimica::test {

/// Where other people's data is, which is not part of the project.
[[nodiscard]] inline std::filesystem::path dataFolder() {
    const char* chosen = std::getenv("MIMICA_DATA");
    return chosen != nullptr ? chosen : MIMICA_SOURCE_DIR "/../shared/data";
}

} // namespace mimica::test
