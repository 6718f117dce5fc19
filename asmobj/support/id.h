#pragma once

#include <cstdint>

namespace mimica {

/// The stable identity of a part of a project, such as a class, attribute, picture, card or clause. It is unique within
/// the project.
enum class Id : std::uint32_t { None = 0 };

[[nodiscard]] constexpr std::uint32_t numberOf(Id id) {
    return static_cast<std::uint32_t>(id);
}

} // namespace mimica
