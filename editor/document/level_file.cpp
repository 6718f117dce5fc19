#include "editor/document/level_file.h"

#include "asmobj/visual/level.h"
#include "editor/document/files.h"

namespace mimica {

Result<void> importLevel(const QString& path, const Project& project, Scene& scene) {
    return attempt([&] { scene = orFail(readLevel(orFail(readBytes(path)), project.legend, project.grid, scene)); });
}

} // namespace mimica
