#pragma once

#include "tests/support/data_folder.h"

#include <QStringList>

namespace mimica::test {

/// The rows of a table in dataFolder(), after its header; none, with a message, where the file is absent. CTest reports
/// a test that prints "Skipped:" as skipped, so such a test must check nothing else.
[[nodiscard]] std::vector<QStringList> rowsOf(const std::string& name);

} // namespace mimica::test
