#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mimica::test {

/// One of our readers of users' files, with all that follows from what it accepts.
struct FuzzedReader {
    std::string_view name;
    /// Whether the bytes were accepted. It throws where a promise is broken, such as that a file can be saved again.
    bool (*read)(std::string_view bytes);
    /// Small inputs that it accepts.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const FuzzedReader> fuzzedReaders();

} // namespace mimica::test
