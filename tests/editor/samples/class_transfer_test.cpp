#include "asmobj/visual/edit/class_transfer.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/text/sentences.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <set>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Its own and inherited rules, without the name of the class.
std::multiset<std::string> rulesOf(const Project& project, Id type) {
    std::multiset<std::string> sentences;
    for (const CharacterClass* owner : project.ancestry(type)) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                sentences.insert(Sentences({project, owner->id, branch, card.frame}).branch(false).toStdString());
            }
        }
    }
    return sentences;
}

} // namespace

TEST_CASE("Every class of every sample can be copied, with its rules, into an empty project and into the next sample") {
    Project previous = Project::blank("Scene");
    for (const std::string& path : samplePaths()) {
        const Project from = loadFile(QString::fromStdString(path)).value().project.value();
        for (const CharacterClass& type : std::span(from.classes).subspan(1)) {
            CAPTURE(path, type.name);
            const Project excerpt = std::get<Project>(readXml(writeXml(excerptOf(from, type.id)).value()).value());
            Project empty = Project::blank("Scene");
            const ClassImport arrival = importExcerpt(excerpt, empty);
            CHECK(rulesOf(empty, arrival.type) == rulesOf(from, type.id));
            Project full = previous;
            CHECK(full.classAt(importExcerpt(excerpt, full).type).cards.size() >= type.cards.size());
            for (Project* project : {&empty, &full}) {
                mend(*project, Project(*project));
                CHECK(project->missing.empty());
                CHECK(programOf(*project));
            }
        }
        previous = from;
    }
}

TEST_CASE("A class is copied and pasted into a new project, where it works") {
    Robot robot("walkers.mimica");
    robot.pickInCast("Walker");
    const std::vector<std::string> sentences = robot.sentences();
    robot.key(Qt::Key_C, Qt::ControlModifier);
    robot.key(Qt::Key_N, Qt::ControlModifier);
    robot.key(Qt::Key_V, Qt::ControlModifier);
    CHECK(robot.sees("These came along: Wall"));
    CHECK(robot.sentences() == sentences);
    robot.key(Qt::Key_Z, Qt::ControlModifier);
    CHECK(robot.project().classes.size() == 1);
}
