#include "editor/assets/pictures/mime_files.h"

#include "asmobj/support/limits.h"
#include "editor/core/text/problems.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace mimica {
namespace {

/// The accepted MIME types, in order of preference. QMimeData::imageData() is never used, since it lets Qt pick a
/// reader, which could be its SVG reader.
const QStringList& pictureTypes() {
    static const QStringList types{"image/gif", "image/png", "image/jpeg", "image/webp", "image/svg+xml"};
    return types;
}

QStringList pathsIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

const QMimeData& MimeFiles::clipboard() {
    static const QMimeData nothing;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data == nullptr ? nothing : *data;
}

bool MimeFiles::holdsFiles(const QMimeData& data) {
    return data.hasUrls() ||
           std::ranges::any_of(pictureTypes(), [&](const QString& type) { return data.hasFormat(type); });
}

tl::expected<std::vector<OutsideFile>, QString> MimeFiles::filesIn(const QMimeData& data) {
    std::vector<OutsideFile> files;
    std::size_t total = 0;
    for (const QString& path : pathsIn(data)) {
        // Only regular files are read, since reading a pipe might never end.
        if (!QFileInfo(path).isFile()) {
            return tl::make_unexpected(tr("“%1” is not a file.").arg(QDir(path).dirName()));
        }
        Result<OutsideFile> file = readOutsideFile(path);
        if (!file) {
            return tl::make_unexpected(describe(file.error()));
        }
        total += file->bytes.size();
        if (total > limits::fileBytes) {
            return tl::make_unexpected(tr("That is too much at once. Bring a few files at a time."));
        }
        files.push_back(std::move(*file));
    }
    for (auto type = pictureTypes().begin(); files.empty() && type != pictureTypes().end(); ++type) {
        if (const QByteArray bytes = data.hasFormat(*type) ? data.data(*type) : QByteArray(); !bytes.isEmpty()) {
            files.push_back({tr("picture").toStdString(), bytes.toStdString()});
        }
    }
    if (files.empty()) {
        return tl::make_unexpected(data.hasUrls()
                                       ? tr("That is only a link. Copy the picture itself, or save it as a file first.")
                                       : tr("There is no picture to paste. Copy one first."));
    }
    return files;
}

QString MimeFiles::cutShortText() {
    return tr("Only the first %1 pictures were taken.").arg(mostFrames);
}

} // namespace mimica
