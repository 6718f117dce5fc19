#pragma once

#include <QFile>

#include <string_view>

namespace mimica::cli {

/// A CSV file that is written piece by piece, so that what was written survives however the command ends. Opening,
/// appending and flushing throw CommandError on failure.
class IncrementalCsvFile {
public:
    /// The path "-" is standard output.
    explicit IncrementalCsvFile(const QString& path);

    /// Whether the output is an ordinary file, which can be rewritten, unlike a pipe or standard output.
    [[nodiscard]] bool isReplaceable() const;
    /// Appends records. An ordinary file is rewritten with a byte-order mark when the first non-ASCII text arrives; see
    /// csv::fileOf().
    void append(std::string_view bytes);
    /// Hands what has been appended to the system.
    void flush();

private:
    void require(bool succeeded) const;

    QString mPath;
    QFile mFile;
    bool mHasNonAscii = false;
};

} // namespace mimica::cli
