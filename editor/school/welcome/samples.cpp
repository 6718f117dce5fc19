#include "editor/school/welcome/samples.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/text/language.h"

#include <QDir>

namespace mimica::samples {
namespace {

void translate(std::string& text) {
    text = text.empty() ? "" : language::ofContent(text);
}

/// Translates a class's speech, the names of its animated values and, for a camera, the names of its attributes.
void translateActing(CharacterClass& type) {
    std::ranges::for_each(type.motions, translate, &Motion::name);
    if (type.lens) {
        std::ranges::for_each(type.attributes, translate, &Variable::name);
    }
    for (Card& card : type.cards) {
        for (Clause& action : card.branches.front().actions) {
            if (action.has("text")) {
                action.set("text", language::ofContent(action.text("text")));
            }
        }
    }
}

void translateParts(timeline::Track& track) {
    translate(track.name);
    for (timeline::Course& course : track.courses) {
        translate(course.name);
        std::ranges::for_each(course.acts, translate, &timeline::TimedAct::name);
    }
}

} // namespace

QStringList on(Shelf shelf) {
    const std::map<Shelf, QStringList> named{
        {Shelf::Games,
         {"pacman", "breakout", "cave-run", "shooter", "sorting", "quiz", "pong", "frogger", "snake", "invaders",
          "platformer", "sokoban", "pacman-paper"}},
        {Shelf::Stories, {"lost-star", "falling-stone", "bouncing-ball"}},
        {Shelf::Nets, {"one-sphere", "two-spheres", "traffic-lights"}}};
    QStringList paths;
    if (named.contains(shelf)) {
        for (const QString& name : named.at(shelf)) {
            paths << ":/projects/" + name + ".mimica";
        }
        return paths;
    }
    const QDir folder(shelf == Shelf::Challenges ? ":/projects/challenges" : ":/projects");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        if (std::ranges::none_of(named, [&](const auto& other) { return other.second.contains(file.baseName()); })) {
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
        std::ranges::for_each(project.classes, translateActing);
        std::ranges::for_each(project.scenes, translate, &Scene::name);
        std::ranges::for_each(project.dashboard.gadgets, translate, &Gadget::title);
        std::ranges::for_each(project.variables, translate, &Variable::name);
        std::ranges::for_each(project.net.places, translate, &Net::Place::name);
        std::ranges::for_each(project.net.transitions, translate, &Net::Transition::name);
        std::ranges::for_each(project.timeline.edit().tracks, translateParts);
        return project;
    });
}

} // namespace mimica::samples
