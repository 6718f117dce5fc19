#include "stage/platform/files.h"

#include "asmobj/support/limits.h"

#include <QFile>

namespace mimica {

Result<std::string> readBytes(const QString& path) {
    const auto tooLarge = [] { return refusal(Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20U)}); };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refusal(Problem::CannotRead, {file.errorString().toStdString()});
    }
    if (file.size() > static_cast<qint64>(limits::fileBytes)) {
        return tooLarge();
    }
    // In pieces, because a pipe does not know its size and may never end.
    constexpr qint64 pieceBytes = 1 << 16;
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(file.size()));
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
        bytes.append(piece.cbegin(), piece.cend());
        if (bytes.size() > limits::fileBytes) {
            return tooLarge();
        }
    }
    if (file.error() != QFileDevice::NoError) {
        return refusal(Problem::CannotRead, {file.errorString().toStdString()});
    }
    return bytes;
}

} // namespace mimica
