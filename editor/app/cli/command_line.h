#pragma once

namespace mimica::cli {

/// Does what the arguments ask, and returns the exit status. No Qt application may exist yet.
[[nodiscard]] int runCommandLine(int& argc, char** argv);

} // namespace mimica::cli
