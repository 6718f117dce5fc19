#pragma once

#include "editor/app/cli/run_options.h"

// Each command returns its exit status or throws CommandError, and makes the Qt application that it needs.

namespace mimica::cli {

/// `path` is empty for a new project.
[[nodiscard]] int openStudio(int& argc, char** argv, const QString& path);
[[nodiscard]] int playFile(int& argc, char** argv, const QString& path);
/// Reports the first problem of every file.
[[nodiscard]] int validateFiles(const std::vector<std::string>& paths);
[[nodiscard]] int compileProject(const QString& path, const QString& output);
[[nodiscard]] int shareProject(const QString& path, const QString& output);
/// `output` is empty for standard output.
[[nodiscard]] int checkHandIns(const QString& original, const std::vector<std::string>& places, const QString& output);
[[nodiscard]] int runFile(const RunOptions& options);
[[nodiscard]] int filmFile(const RunOptions& run, const FilmOptions& options);
/// Gives a class the examples in a JSON file, and writes the project with the best proposal that fits them.
[[nodiscard]] int learnClass(const QString& path, const LearnOptions& options);
/// Analyses the net in a PNML file or a project.
[[nodiscard]] int analyseNet(const RunOptions& run, const SearchOptions& options);
[[nodiscard]] int exploreFile(const RunOptions& run, const SearchOptions& options);
/// A run that fails leaves its measures empty, and makes the status 1 once all the others are done.
[[nodiscard]] int sweepFile(const RunOptions& run, const SweepOptions& options);

} // namespace mimica::cli
