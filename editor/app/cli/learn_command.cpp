#include "asmobj/visual/edit/example_edits.h"
#include "asmobj/xml/formats.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/example_file.h"
#include "editor/app/cli/headless_application.h"
#include "editor/core/document/locks.h"
#include "editor/core/files/files.h"
#include "editor/core/text/sentences.h"
#include "interpreter/learn/learn.h"

#include <QFileInfo>

namespace mimica::cli {
namespace {

/// Names one of a project's examples by its place in the file that was `given`, if it is from there.
QString nameOfExample(const Project& project, ExampleRef place, const std::vector<Example>& given) {
    const Example& example = project.classAt(place.type).examples.at(place.index);
    const auto found = std::ranges::find_if(given, [&](const Example& one) { return isSameExample(one, example); });
    return found != given.end() ? QString("example %1").arg(found - given.begin() + 1)
                                : QString("the project’s own example %1").arg(place.index + 1);
}

} // namespace

int learnClass(const QString& path, const LearnOptions& options) {
    const HeadlessApplication headless;
    LoadedFile file = orFileError(path, loadFile(path));
    if (file.isFromPage && QFileInfo(path) == QFileInfo(options.output)) {
        throw CommandError(path + ": this is a shared page, which a project must not replace; choose another output.");
    }
    std::optional<Project>& project = file.project;
    if (!project) {
        throw CommandError(describe({Problem::NotAProject}, path));
    }
    const auto named = std::ranges::find(project->classes, options.className, &CharacterClass::name);
    if (named == project->classes.end()) {
        throw CommandError(describe({Problem::UnknownClass, {options.className}}, path));
    }
    const Id type = named->id;
    const std::vector<Example> given = loadExamples(options.examples, *project, type);
    LearningOptions learning{.familyName = "Obstacle"};
    for (const CharacterClass& one : project->classes) {
        if (isLocked(*project, one.id)) {
            learning.locked.insert(one.id);
        }
    }
    const Findings findings =
        orFileError(path, attempt([&] {
                        std::ranges::for_each(given, [&](const Example& example) { remember(*project, example); });
                        return learn(*project, type, learning).finish();
                    }));
    if (const std::optional<Contradiction>& pair = findings.contradiction) {
        throw CommandError(
            QString(
                "%1: %2 and %3 contradict each other: near the %4 they look the same, but ask for different things.")
                .arg(options.examples, nameOfExample(*project, pair->earlier, given),
                     nameOfExample(*project, pair->later, given), QString::fromStdString(options.className)));
    }
    if (findings.proposals.empty() && !findings.isAlreadyRight) {
        throw CommandError(learning.locked.contains(type)
                               ? describe({Problem::Locked, {options.className}}, path)
                               : options.examples + ": no cards were found that fit all the examples.");
    }
    const Project& learnt = findings.isAlreadyRight ? *project : findings.proposals.front();
    writeOutput(orFileError(options.output, writeXml(learnt)), options.output);
    if (!isStandardOutput(options.output)) {
        for (const Id card : changedCards(*project, learnt)) {
            const CharacterClass& owner = *learnt.ownerOf(card);
            print(owner.name + ": " +
                  Sentences::card(learnt, owner.id, *learnt.findCard(card)).simplified().toStdString() + '\n');
        }
    }
    return status::done;
}

} // namespace mimica::cli
