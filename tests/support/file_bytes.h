#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace mimica::test {

/// Throws where the file cannot be opened.
[[nodiscard]] inline std::string fileBytes(const std::filesystem::path& path) {
    std::ifstream file;
    file.exceptions(std::ios::failbit);
    file.open(path, std::ios::binary);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

} // namespace mimica::test
