#include "editor/welcome/samples.h"

#include "asmobj/visual/class_pictures.h"
#include "asmobj/xml/formats.h"
#include "editor/document/files.h"
#include "editor/text/language.h"

#include <QDir>

namespace mimica::samples {

QStringList on(Shelf shelf) {
    const QStringList games{"pacman", "frogger", "snake", "invaders", "platformer", "sokoban", "pacman-paper"};
    QStringList paths;
    if (shelf == Shelf::Games) {
        for (const QString& name : games) {
            paths << ":/projects/" + name + ".mimica";
        }
        return paths;
    }
    const QDir folder(shelf == Shelf::Challenges ? ":/projects/challenges" : ":/projects");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        if (!games.contains(file.baseName())) {
            paths << file.filePath();
        }
    }
    return paths;
}

Result<Project> load(const QString& path) {
    return attempt([&] {
        Project project = std::get<Project>(orFail(readBytes(path).and_then(readXml)));
        project.title = language::ofContent(project.title);
        project.note = language::ofContent(project.note);
        if (project.challenge) {
            project.challenge->instructions = language::ofContent(project.challenge->instructions);
        }
        for (const CharacterClass& type : project.classes) {
            if (type.id != rootClassId) {
                renameClass(project, type.id, language::ofContent(type.name));
            }
        }
        for (Scene& scene : project.scenes) {
            scene.name = language::ofContent(scene.name);
        }
        for (Gadget& gadget : project.dashboard.gadgets) {
            gadget.title = gadget.title.empty() ? "" : language::ofContent(gadget.title);
        }
        for (Variable& variable : project.variables) {
            variable.name = language::ofContent(variable.name);
        }
        return project;
    });
}

} // namespace mimica::samples
