#pragma once

#include "tests/support/file_bytes.h"

// tests/data/faults holds inputs of kinds that are easy to get wrong.

namespace mimica::test {

[[nodiscard]] inline std::string faultPath(const std::string& name) {
    return MIMICA_SOURCE_DIR "/tests/data/faults/" + name;
}

[[nodiscard]] inline std::string faultBytes(const std::string& name) {
    return fileBytes(faultPath(name));
}

} // namespace mimica::test
