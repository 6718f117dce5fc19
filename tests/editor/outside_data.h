#pragma once

#include <QStringList>
#include <QtGlobal>

#include <filesystem>

namespace mimica::test {

/// Other people's data, which is not part of the project.
[[nodiscard]] inline std::filesystem::path dataFolder() {
    return qEnvironmentVariable("MIMICA_DATA", MIMICA_SOURCE_DIR "/../shared/data").toStdString();
}

/// The rows of a table there after its header; none, with a message, where the file is absent. CTest reports a test
/// that prints "Skipped:" as skipped, so such a test must check nothing else.
[[nodiscard]] std::vector<QStringList> rowsOf(const std::string& name);

} // namespace mimica::test
