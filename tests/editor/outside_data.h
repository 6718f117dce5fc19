#pragma once

#include <QtGlobal>
#include <QString>

#include <filesystem>

namespace mimica::test {

/// Other people's data, which is not part of the project.
[[nodiscard]] inline std::filesystem::path dataFolder() {
    return qEnvironmentVariable("MIMICA_DATA", MIMICA_SOURCE_DIR "/../shared/data").toStdString();
}

} // namespace mimica::test
