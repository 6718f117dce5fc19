#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/class_transfer.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/text/sentences.h"
#include "editor/core/text/warning_words.h"
#include "editor/hierarchy/tree/tree_diagram.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"
#include "tests/support/full_project.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

using namespace mimica;
using namespace mimica::test;

namespace {

Project fox() {
    return loadBytes(faultBytes("projects/fox.mimica")).value().project.value();
}

/// The sentences of all branches, by card.
std::map<Id, QString> sentencesOf(const Project& project) {
    std::map<Id, QString> sentences;
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                sentences[card.id] += Sentences({project, owner->id, branch, card.frame}).branch(false);
            }
        }
    }
    return sentences;
}

void remove(Project& project, const NamedPart& part) {
    const auto isIt = [&](const auto& one) { return one.id == part.id; };
    if (part.kind == NamedPart::Kind::Class) {
        edits::deleteClass(project, part.id);
    }
    std::erase_if(project.variables, isIt);
    std::erase_if(project.sounds, isIt);
    for (CharacterClass& type : project.classes) {
        std::erase_if(type.attributes, isIt);
        std::erase_if(type.motions, isIt);
        std::erase_if(type.groups, isIt);
        std::erase_if(type.cards, [&](const Card& card) { return card.group == part.id; });
    }
}

} // namespace

TEST_CASE("A change of parent lists the cards that it would break, and they come back with the parent") {
    Robot robot(fox());
    const Project original = robot.project();
    // All four generations are in sight.
    robot.window().resize(1366, 960);
    robot.press("Family tree");
    auto& tree = robot.the<TreeDiagram>();
    const auto dragOnto = [&](const char* parent) {
        robot.drag(*tree.viewport(), tree.positionOf(robot.classNamed("Rabbit").id),
                   tree.positionOf(robot.classNamed(parent).id));
    };
    dragOnto("Grass");
    CHECK(robot.the<QListWidget>().item(0)->text().contains("If my energy is more than 40, make a Rabbit"));
    robot.press("Leave it");
    CHECK(robot.project() == original);

    dragOnto("Grass");
    robot.press("Change it");
    CHECK(robot.classNamed("Rabbit").cards == original.classAt(Id{5}).cards);
    robot.openCard(0);
    CHECK(robot.sees("cannot run without the method “make”"));
    CHECK_THAT(robot.sentences().at(0), hasText("If my energy is more than 40"));
    CHECK(loadBytes(writeXml(robot.project()).value()).value().project == robot.project());

    dragOnto("Herbivore");
    CHECK(robot.project() == original);
}

TEST_CASE("A card whose value is deleted waits, and runs with a new one of that name or with another") {
    Pond pond(">..");
    pond.when({"A value", "score"});
    pond.set("This much", "0");
    pond.ok();
    pond.thenMove();
    const std::string sentence = pond.sentence();
    pond.press("Values");
    pond.press("Delete this value");
    pond.press("Delete it");
    CHECK(pond.sentence() == sentence);
    CHECK(pond.sees("cannot run without the value “score”"));
    CHECK(pond.after(1) == ">..");

    SECTION("By name") {
        pond.press("New value");
    }
    SECTION("By choice, for the card or for its clause") {
        REQUIRE(pond.window().workspace().document().edit("Add", [](Project& project) {
            project.variables.push_back({project.newId(), "points", std::int64_t{0}});
        }));
        pond.settle();
        GENERATE(true, false) ? pond.pick("Choose another…", {"Use “points” instead"})
                              : pond.chip("score", {"Use “points” instead"});
        CHECK_THAT(pond.sentence(), hasText("If points is"));
    }
    CHECK(pond.project().missing.empty());
    CHECK(pond.after(1) == ".>.");
}

TEST_CASE("Whatever goes, the cards that stay say what they said, and can be saved and copied") {
    int broken = 0;
    std::vector<Project> projects{fox(), fullProject()};
    projects.back().challenge.reset();
    for (const char* name : {"pacman", "falling-stone", "wolves-sheep-grass", "two-spheres"}) {
        projects.push_back(
            loadFile(QString(MIMICA_SOURCE_DIR "/projects/%1.mimica").arg(name)).value().project.value());
    }
    for (const Project& original : projects) {
        Document document;
        document.replace(original, nullptr, {});
        const std::map<Id, QString> said = sentencesOf(original);
        for (const NamedPart& part : partsOf(original)) {
            CAPTURE(original.title, part.name);
            if (part.id == rootClassId) {
                continue;
            }
            const ProjectPtr after = document.preview([&](Project& project) { remove(project, part); }).value();
            for (const auto& [card, sentence] : sentencesOf(*after)) {
                CHECK(*after->findCard(card) == *original.findCard(card));
                CHECK(sentence.toStdString() == said.at(card).toStdString());
            }
            for (const Warning& warning : warningsOf(*after)) {
                broken += describe(*after, warning).contains("cannot run without") ? 1 : 0;
            }
            if (!after->missing.empty()) {
                CHECK(loadBytes(writeXml(*after).value()).value().project == *after);
                for (const CharacterClass& type : std::span(after->classes).subspan(1)) {
                    CHECK(programOf(excerptOf(*after, type.id)));
                }
            }
        }
    }
    CHECK(broken > 50);
}

TEST_CASE("A file may name something that is not there only where it says that it is missing") {
    Project project = fox();
    project.classAt(Id{5}).parent = Id{10};
    CHECK(programOf(project).error().problem == Problem::BrokenReference);
}

TEST_CASE("A class that only the set-up scatters gets no warning") {
    const Finished finished = Sandbox().mimica({"validate", QString::fromStdString(faultPath("projects/ants.mimica"))});
    CHECK(finished.status == 0);
    // Its only fault is a formula that compares a patch with itself.
    CHECK(std::ranges::count(finished.errors, '\n') == 1);
    CHECK_THAT(finished.errors, hasText("value with itself"));
}

TEST_CASE("The wheel scrolls the pane, and changes no field that lacks the focus") {
    Robot robot(fox());
    robot.window().resize(1200, 480);
    robot.pickInCast("Rabbit");
    robot.press("Family tree");
    const QList<QComboBox*> lists = robot.window().findChildren<QComboBox*>();
    QComboBox& parent =
        **std::ranges::find(lists, "Herbivore", [](const QComboBox* one) { return one->currentText().trimmed(); });
    QScrollArea* area = nullptr;
    for (QWidget* above = &parent; area == nullptr; above = above->parentWidget()) {
        area = qobject_cast<QScrollArea*>(above);
    }
    area->ensureWidgetVisible(&parent, 0, 0);
    robot.settle();
    const int scrolled = area->verticalScrollBar()->value();
    REQUIRE(scrolled < area->verticalScrollBar()->maximum());
    const QPoint place = parent.mapToGlobal(parent.rect().center());
    robot.xdotool({"mousemove", QString::number(place.x()), QString::number(place.y()), "click", "5"});
    Robot::await("the pane to scroll", [&] { return area->verticalScrollBar()->value() > scrolled; });
    CHECK_FALSE(robot.window().isWindowModified());
    CHECK(&robot.front() == &robot.window());
}
