#include "asmobj/visual/translate/translate.h"
#include "editor/core/files/files.h"
#include "editor/core/files/preferences.h"
#include "editor/hierarchy/cast/cast_tree.h"
#include "stage/platform/desktop/job_threads.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QSemaphore>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("Panes hear of an edit once, when the run has followed it and before the run speaks") {
    Robot robot("walkers.mimica");
    Workspace& workspace = robot.window().workspace();
    const ProjectPtr old = workspace.document().project();
    std::vector<std::string> heard;
    const QObject listener;
    QObject::connect(&workspace, &Workspace::changed, &listener,
                     [&](const ProjectPtr& before, const ProjectPtr& after) {
                         heard.emplace_back("workspace");
                         CHECK(before == old);
                         CHECK(after == workspace.document().project());
                         CHECK(workspace.run().program() == workspace.document().program());
                     });
    QObject::connect(&workspace.run(), &Run::restarted, &listener, [&] { heard.emplace_back("restarted"); });
    QObject::connect(&workspace.run(), &Run::changed, &listener, [&] { heard.emplace_back("run"); });
    REQUIRE(workspace.editScene("Edit", [](Scene& scene) { scene.placements.edit().pop_back(); }));
    CHECK(heard == std::vector<std::string>{"workspace", "restarted", "run"});
}

TEST_CASE("An unlocked challenge and muted sound stay so when the window is made again") {
    const auto restore = qScopeGuard([] {
        Preferences::setColours(Preferences::Colours::System);
        applyPreferences();
    });
    Robot robot(Robot::File{MIMICA_SOURCE_DIR "/projects/challenges/1-hop.mimica"});
    robot.menu("Teacher", {"Unlock for Editing"});
    robot.menu("Run", {"Sound"});
    const QPointer<QWidget> first = &robot.window();
    Preferences::setColours(Preferences::Colours::Dark);
    Robot::await("a new window", [&] { return first == nullptr; });
    robot.settle();
    Workspace& workspace = robot.window().workspace();
    CHECK(workspace.editScene("Edit", [](Scene& scene) { ++scene.columns; }));
    CHECK(workspace.playback().sound().isMuted());
    robot.menu("Run", {"Sound"});
    CHECK_FALSE(workspace.playback().sound().isMuted());
}

TEST_CASE("An edit translates again only the scenes that it has changed") {
    Document document;
    REQUIRE(document.open(MIMICA_SOURCE_DIR "/projects/pacman.mimica"));
    const auto isSharedAfter = [&](const Document::Change& change) {
        const ProgramPtr before = document.program();
        REQUIRE(document.edit("Edit", change));
        const NamedScene& scene = document.program()->environment.scenes[0];
        CHECK(scene == translate(*document.project()).value().scenes[0]);
        return scene.placements.sharesWith(before->environment.scenes[0].placements);
    };
    CHECK(isSharedAfter([](Project& project) { project.director.cards.pop_back(); }));
    CHECK_FALSE(isSharedAfter(
        [](Project& project) { project.classAt(project.scenes[0].placements->front().type).name = "Other"; }));
    CHECK_FALSE(isSharedAfter([](Project& project) { project.scenes[0].placements.edit().pop_back(); }));
}

TEST_CASE("A job is not waited for when it is replaced or its runner goes, and only the newest waiting one runs") {
    const auto started = std::make_shared<QSemaphore>();
    const auto gate = std::make_shared<QSemaphore>();
    const auto ran = std::make_shared<std::vector<int>>();
    const auto job = [=](int number) {
        return [=](const JobRunner::IsCancelled& /*isCancelled*/) {
            started->release();
            gate->acquire();
            ran->push_back(number);
            return number;
        };
    };
    std::vector<int> results;
    const auto keep = [&](int number) { results.push_back(number); };
    auto runner = std::make_unique<JobRunner>(nullptr);
    runner->start(job(1), keep);
    started->acquire();
    runner->start(job(2), keep);
    runner->start(job(3), keep);
    gate->release(2);
    Robot::await("the result", [&] { return !runner->isBusy(); });
    started->acquire();

    runner->start(job(4), keep);
    started->acquire();
    runner.reset();
    gate->release();
    platform::waitForJobs();
    QCoreApplication::processEvents();
    CHECK(*ran == std::vector{1, 3, 4});
    CHECK(results == std::vector{3});
}

TEST_CASE("Opening a Life pattern puts it into the scene of the open project") {
    Robot robot("life.mimica");
    REQUIRE(saveBytes("x = 3, y = 3\nbob$2bo$3o!\n", robot.path("glider.rle")));
    robot.key(Qt::Key_O, Qt::ControlModifier);
    robot.giveFileName(robot.path("glider.rle"));
    CHECK(robot.project().scenes[0].placements->size() == 5);
    CHECK(robot.sees("Undo brings that back"));
}

TEST_CASE("The Cast marks a class whose rule waits for something") {
    Robot robot("pacman.mimica");
    const auto marked = [&] {
        const auto items = robot.the<CastTree>().findItems({}, Qt::MatchContains | Qt::MatchRecursive);
        return std::ranges::count_if(
            items, [](const QTreeWidgetItem* item) { return item->toolTip(0).contains("no longer has"); });
    };
    CHECK(marked() == 0);
    REQUIRE(robot.window().workspace().document().edit("Edit", [](Project& project) { project.variables.clear(); }));
    CHECK(marked() > 0);
    CHECK(robot.sees("Look at the cards of: "));
}
