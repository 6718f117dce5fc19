#include "tests/editor/support/outside_data.h"

#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

namespace mimica::test {

std::vector<QStringList> rowsOf(const std::string& name) {
    std::vector<QStringList> rows;
    if (!std::filesystem::exists(dataFolder() / name)) {
        WARN("Skipped: " << dataFolder() / name << " is absent. MIMICA_DATA names another folder.");
        return rows;
    }
    for (const QString& line :
         QString::fromStdString(fileBytes(dataFolder() / name)).split('\n', Qt::SkipEmptyParts).sliced(1)) {
        rows.push_back(line.split('\t'));
    }
    REQUIRE_FALSE(rows.empty());
    return rows;
}

} // namespace mimica::test
