#include "editor/school/welcome/samples.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/text/language.h"

#include <QDir>

namespace mimica::samples {
namespace {

void translate(std::string& text) {
    text = text.empty() ? "" : language::ofContent(text);
}

void translateWords(Clause& clause) {
    for (const char* parameter : {"text", "answer"}) {
        if (clause.has(parameter) && !clause.text(parameter).empty()) {
            clause.set(parameter, language::ofContent(clause.text(parameter)));
        }
    }
}

/// Translates a class's label and cards, the names of its animated values and, for a camera, the names of its
/// attributes. In a translated text, values still have their English names.
void translateActing(CharacterClass& type) {
    std::ranges::for_each(type.motions, translate, &Motion::name);
    if (type.lens) {
        std::ranges::for_each(type.attributes, translate, &Variable::name);
    }
    if (type.label) {
        translate(type.label->text);
    }
    for (Card& card : type.cards) {
        translate(card.name);
        translate(card.note);
        for (Branch& branch : card.branches) {
            std::ranges::for_each(branch.conditions, translateWords);
            std::ranges::for_each(branch.actions, translateWords);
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
        translateActing(project.director);
        std::ranges::for_each(project.scenes, translate, &Scene::name);
        std::ranges::for_each(project.dashboard.gadgets, translate, &Gadget::title);
        const Project withEnglishValues = project;
        std::ranges::for_each(project.variables, translate, &Variable::name);
        mend(project, withEnglishValues);
        std::ranges::for_each(project.net.places, translate, &Net::Place::name);
        std::ranges::for_each(project.net.transitions, translate, &Net::Transition::name);
        std::ranges::for_each(project.timeline.edit().tracks, translateParts);
        return project;
    });
}

} // namespace mimica::samples
