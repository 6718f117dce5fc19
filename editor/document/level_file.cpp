#include "editor/document/level_file.h"

#include "asmobj/visual/level.h"
#include "editor/document/files.h"

namespace mimica {

Result<void> importLevel(const QString& path, const Project& project, Scene& scene, std::size_t number) {
    return attempt(
        [&] { scene = orFail(readLevel(orFail(readBytes(path)), project.legend, project.grid, scene, number)); });
}

Result<QStringList> levelTitles(const QString& path, const Project& project) {
    return attempt([&] {
        QStringList titles;
        for (const LevelText& level : splitLevels(orFail(readBytes(path)), symbolsOf(project.legend))) {
            titles << QString::fromStdString(level.title);
        }
        return titles;
    });
}

} // namespace mimica
