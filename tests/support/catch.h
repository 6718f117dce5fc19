#pragma once

// Debian 12 has Catch2 2, and newer systems have Catch2 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>

using Catch::Approx;

[[nodiscard]] inline auto hasText(const std::string& part) {
    return Catch::Matchers::ContainsSubstring(part);
}
#else
#include <catch2/catch.hpp>

[[nodiscard]] inline auto hasText(const std::string& part) {
    return Catch::Matchers::Contains(part);
}
#endif
