#include "editor/document/files.h"

#include "asmobj/model/limits.h"
#include "asmobj/visual/translate.h"
#include "asmobj/xml/formats.h"
#include "stage/picture_loader.h"
#include "stage/sound_loader.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace mimica {
namespace {

Result<ProgramPtr> checkAndCompile(Environment environment) {
    return attempt([&] {
        ProgramPtr program = orFail(compile(std::move(environment)));
        for (const Picture& picture : program->environment.pictures) {
            orFail(checkPicture(picture));
        }
        for (const Sound& sound : program->environment.sounds) {
            orFail(SoundStream::of(sound));
        }
        return program;
    });
}

auto tooLarge() {
    return refusal(Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20U)});
}

auto refusalOf(Problem problem, const QFileDevice& file) {
    return refusal(problem, {file.errorString().toStdString()});
}

bool writeAll(QFileDevice& file, std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    return file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush();
}

} // namespace

Result<LoadedFile> loadFile(const QString& path) {
    return readBytes(path).and_then(loadBytes);
}

Result<LoadedFile> loadBytes(std::string bytes) {
    return attempt([&] {
        // The bytes go before the translation needs their room.
        Content content = orFail(readXml(std::exchange(bytes, {})));
        if (Project* project = std::get_if<Project>(&content)) {
            ProgramPtr program = orFail(translate(*project).and_then(checkAndCompile));
            return LoadedFile{std::move(*project), std::move(program)};
        }
        return LoadedFile{{}, orFail(checkAndCompile(std::get<Environment>(std::move(content))))};
    });
}

Result<std::string> readBytes(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return refusalOf(Problem::CannotRead, file);
    }
    if (static_cast<std::size_t>(file.size()) > limits::fileBytes) {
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
        return refusalOf(Problem::CannotRead, file);
    }
    return bytes;
}

Result<void> saveBytes(std::string_view bytes, const QString& path) {
    // QSaveFile would put an ordinary file in the place of a pipe or a device.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        return writeAll(stream, bytes) ? Result<void>() : refusalOf(Problem::CannotWrite, stream);
    }
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? Result<void>() : refusalOf(Problem::CannotWrite, file);
}

Result<void> saveProject(const Project& project, const QString& path) {
    return attempt([&] {
        orFail(translate(project).and_then(checkAndCompile));
        orFail(saveBytes(orFail(writeXml(project)), path));
    });
}

std::string assetNameOf(const QString& path) {
    QString name = QFileInfo(path).completeBaseName();
    name.removeIf([](QChar letter) { return !letter.isPrint(); });
    // Leaves room for a number, and for letters of several bytes.
    name = name.simplified().left(limits::nameLength / 4 - 1).trimmed();
    return name.isEmpty() ? "unnamed" : name.toStdString();
}

} // namespace mimica
