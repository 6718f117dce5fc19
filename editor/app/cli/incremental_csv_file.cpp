#include "editor/app/cli/incremental_csv_file.h"

#include "editor/app/cli/console.h"
#include "editor/core/files/csv.h"

#include <QFileInfo>

namespace mimica::cli {

IncrementalCsvFile::IncrementalCsvFile(const QString& path) : mPath(path), mFile(path) {
    require(isStandardOutput(path) ? mFile.open(stdout, QIODevice::WriteOnly) : mFile.open(QIODevice::WriteOnly));
}

bool IncrementalCsvFile::isReplaceable() const {
    return !isStandardOutput(mPath) && QFileInfo(mPath).isFile();
}

void IncrementalCsvFile::append(std::string_view bytes) {
    std::string whole;
    if (csv::needsByteOrderMark(bytes) && !std::exchange(mHasNonAscii, true) && isReplaceable()) {
        flush();
        QFile written(mPath);
        require(written.open(QIODevice::ReadOnly) && mFile.seek(0));
        whole = csv::fileOf(written.readAll().toStdString().append(bytes));
        bytes = whole;
    }
    require(mFile.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
}

void IncrementalCsvFile::flush() {
    require(mFile.flush());
}

void IncrementalCsvFile::require(bool succeeded) const {
    if (!succeeded) {
        orFileError<void>(mPath, refusal(Problem::CannotWrite, {mFile.errorString().toStdString()}));
    }
}

} // namespace mimica::cli
