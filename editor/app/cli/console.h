#pragma once

#include "editor/core/text/problems.h"

#include <functional>
#include <stdexcept>

namespace mimica::cli {

namespace status {
inline constexpr int done = 0;
inline constexpr int failed = 1;
inline constexpr int badUsage = 2;
} // namespace status

/// Ends a command. Its text is the whole line for standard error.
class CommandError : public std::runtime_error {
public:
    explicit CommandError(const QString& line) : std::runtime_error(line.toStdString()) {}
};

/// Returns the value of `result`, or throws a CommandError that reports its error against the file at `path`.
template <typename T>
T orFileError(const QString& path, Result<T> result) {
    if (!result) {
        throw CommandError(describe(result.error(), path));
    }
    return orFail(std::move(result));
}

/// Writes to standard output. Throws CommandError where that fails, as on a full disk.
void print(std::string_view bytes);

[[nodiscard]] bool isStandardOutput(const QString& path);

/// Saves a file that the user asked for; the path "-" is standard output. Throws CommandError.
void writeOutput(std::string_view bytes, const QString& path);

/// Runs `command` and returns its status. If it throws CommandError or runs out of memory, this prints why and returns
/// status::failed.
[[nodiscard]] int reportingErrors(const std::function<int()>& command);

} // namespace mimica::cli
