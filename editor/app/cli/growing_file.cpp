#include "editor/app/cli/growing_file.h"

#include "editor/app/cli/console.h"
#include "editor/core/files/csv.h"

#include <QFileInfo>

namespace mimica::cli {

GrowingFile::GrowingFile(const QString& path) : mPath(path), mFile(path) {
    require(isStandardOutput(path) ? mFile.open(stdout, QIODevice::WriteOnly) : mFile.open(QIODevice::WriteOnly));
}

bool GrowingFile::isReplaceable() const {
    return !isStandardOutput(mPath) && QFileInfo(mPath).isFile();
}

void GrowingFile::append(std::string_view bytes) {
    std::string whole;
    if (csv::needsMark(bytes) && !std::exchange(mHasAccents, true) && isReplaceable()) {
        flush();
        QFile written(mPath);
        require(written.open(QIODevice::ReadOnly) && mFile.seek(0));
        whole = csv::fileOf(written.readAll().toStdString().append(bytes));
        bytes = whole;
    }
    require(mFile.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
}

void GrowingFile::flush() {
    require(mFile.flush());
}

void GrowingFile::require(bool succeeded) const {
    if (!succeeded) {
        orBlame<void>(mPath, refusal(Problem::CannotWrite, {mFile.errorString().toStdString()}));
    }
}

} // namespace mimica::cli
