#include "editor/core/files/files.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/game_page.h"
#include "stage/media/picture_loader.h"
#include "stage/media/sound_loader.h"

#include <QFile>
#include <QFileInfo>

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

} // namespace

Result<LoadedFile> loadFile(const QString& path) {
    return readBytes(path).and_then(loadBytes);
}

Result<LoadedFile> loadBytes(std::string bytes) {
    return attempt([&] {
        const bool isPage = isWebPage(bytes);
        if (isPage) {
            bytes = orFail(projectInPage(bytes));
        }
        // The bytes go before the translation needs their room.
        Content content = orFail(readXml(std::exchange(bytes, {})));
        if (Project* project = std::get_if<Project>(&content)) {
            ProgramPtr program = orFail(translate(*project).and_then(checkAndCompile));
            return LoadedFile{std::move(*project), std::move(program), isPage};
        }
        return LoadedFile{{}, orFail(checkAndCompile(std::get<Environment>(std::move(content))))};
    });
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
