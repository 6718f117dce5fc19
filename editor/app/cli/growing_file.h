#pragma once

#include <QFile>

#include <string_view>

namespace mimica::cli {

/// A CSV table that is written piece by piece, so that what was written stays however the command ends.
/// All of it throws CommandError.
class GrowingFile {
public:
    /// The path "-" is standard output.
    explicit GrowingFile(const QString& path);

    /// Whether it is an ordinary file, which can be written again.
    [[nodiscard]] bool isReplaceable() const;
    /// An ordinary file gets its byte-order mark with the first piece that needs one; see csv::fileOf().
    void append(std::string_view bytes);
    /// Hands what has been appended to the system.
    void flush();

private:
    void require(bool succeeded) const;

    QString mPath;
    QFile mFile;
    bool mHasAccents = false;
};

} // namespace mimica::cli
