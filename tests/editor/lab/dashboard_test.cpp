#include "editor/app/window/stage_window.h"
#include "editor/core/files/files.h"
#include "editor/lab/dashboard/dashboard_editor.h"
#include "editor/lab/dashboard/dependency_graph.h"
#include "editor/school/welcome/samples.h"
#include "stage/dashboard/histogram.h"
#include "stage/render/screenshot.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/lab.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/lab_project.h"

#include <QGraphicsItem>
#include <QLineEdit>
#include <QToolButton>

using namespace mimica;
using namespace mimica::test;

namespace {

using Heights = std::vector<double>;

void dragOut(Robot& robot, const QString& gadget) {
    const QList<QToolButton*> tools = robot.all<QToolButton>();
    const auto tool = std::ranges::find(tools, gadget, &QToolButton::text);
    REQUIRE(tool != tools.end());
    auto& board = robot.the<DashboardEditor>();
    robot.dragAndDrop(**tool, {10, 10}, board, {board.width() / 2, board.height() - 20});
}

} // namespace

TEST_CASE("A slider and a chart are built with the mouse, and moving the slider changes the run") {
    Pond pond("T>......\n");
    pond.press("Dashboard");
    dragOut(pond, "Slider");
    pond.choose("New value…");
    pond.fill(pond.the<QLineEdit>(), "births");
    dragOut(pond, "Chart");
    pond.choose("births");
    auto& chart = pond.the<PlotView>();
    pond.dragFromCast("Frog", chart, chart.rect().center());

    pond.pickInCast("Frog");
    pond.when({"By chance"});
    pond.pick("Or…", {"A value", "births"});
    pond.ok();
    pond.then({"Make a character", "Toad"});
    CHECK_THAT(pond.sentence(), hasText("“births”% chance"));
    pond.press("Dashboard");

    steps(pond, 2);
    CHECK(pond.run().state().agentCount() == 2);
    slide(pond, pond.the<QSlider>("births"), 1);
    steps(pond, 2);
    const Plot plot = pond.the<PlotView>().plot();
    REQUIRE(plot.lines.size() == 2);
    CHECK(heightsOf(plot.lines[0]) == Heights{0, 0, 0, 100, 100});
    // The Toads are Frogs too.
    CHECK(heightsOf(plot.lines[1]) == Heights{2, 2, 2, 4, 8});
    CHECK(plot.xTitle == "step");

    pond.press("Reset");
    CHECK(valueOf(pond.run(), "births") == 100);
    const Plot next = pond.the<PlotView>().plot();
    REQUIRE(next.lines.size() == 4);
    CHECK(next.lines[1].style == Plot::Style::FaintCurve);
    CHECK(heightsOf(next.lines[1]) == Heights{2, 2, 2, 4, 8});

    REQUIRE(saveProject(pond.project(), pond.path("pond.mimica")));
    CHECK(loadFile(pond.path("pond.mimica")).value().project->dashboard == pond.project().dashboard);
}

TEST_CASE("Two sliders on one variable move together, and lay the scene out again before a run") {
    Robot robot("forest-fire.mimica");
    const std::uint32_t seed = robot.run().seed();
    robot.press("Add");
    robot.press("Slider");
    robot.choose("density");
    slide(robot, robot.the<QSlider>("density", 1), 0.25);
    const double density = valueOf(robot.run(), "density");
    CHECK(density == Approx(0.25).margin(0.011));
    CHECK(robot.the<QSlider>("density", 0).value() == qRound(density * 100));
    CHECK(std::ssize(castOf(*robot.run().program(), robot.run().state(), "Tree")) == std::lround(density * 10'000));
    CHECK(robot.run().seed() == seed);
    CHECK(robot.project().variables[0].initial == Value(0.6));

    robot.click(*robot.the<GadgetView>().findChild<QToolButton*>(), {5, 5});
    robot.choose("Save as the Starting Value");
    CHECK(robot.project().variables[0].initial == Value(density));
    robot.press("Undo");
    CHECK(valueOf(robot.run(), "density") == 0.6);
}

TEST_CASE("Going back and playing on repeats the slider's moves, until it is moved again") {
    Robot robot("traffic.mimica");
    Run& run = robot.run();
    std::vector<std::vector<Standing>> casts;
    for (int step = 0; step < 40; ++step) {
        if (step % 9 == 3) {
            slide(robot, robot.the<QSlider>("braking %"), step / 40.0);
        }
        robot.press("Step");
        casts.push_back(castOf(*run.program(), run.state()));
    }
    for (const std::uint64_t step : {35, 2, 17, 4}) {
        run.seek(step);
        robot.key(Qt::Key_Shift);
        CHECK(castOf(*run.program(), run.state()) == casts[step - 1]);
        CHECK((robot.the<QSlider>("braking %").value() == 0) == (step < 4));
        CHECK(robot.the<PlotView>().plot().lines.back().points.back().x() == static_cast<double>(step));
    }
    REQUIRE(robot.window().workspace().document().edit("Faster", [](Project& project) { project.speed = 1000; }));
    run.play();
    Robot::await("the end", [&] { return run.state().step >= 40; });
    run.pause();
    const Moment replayed = run.history().at(40);
    CHECK(castOf(*replayed.program, replayed.state) == casts.back());

    run.seek(5);
    robot.key(Qt::Key_Shift);
    slide(robot, robot.the<QSlider>("braking %"), 1);
    steps(robot, 10);
    CHECK(castOf(*run.program(), run.state()) == casts[4]);
    CHECK(run.history().last() == 15);
}

TEST_CASE("Watching never changes a run") {
    Project bare = sample("wolves-sheep-grass.mimica");
    bare.dashboard = {};
    Game unwatched{programOf(bare).value(), 5};
    unwatched.wait(12);

    Robot robot("wolves-sheep-grass.mimica");
    robot.run().pinSeed(5);
    steps(robot, 6);
    robot.press("Back");
    robot.press("Add");
    robot.press("Histogram");
    robot.choose("Wolf");
    robot.choose("energy");
    CHECK(robot.run().history().last() == 6);
    REQUIRE(robot.window().workspace().document().edit("Watch", [](Project& project) {
        project.variables.push_back({.id = project.newId(), .name = "broken", .initial = 0.0, .formula = "1 / 0"});
    }));
    steps(robot, 7);
    CHECK(castOf(*robot.run().program(), robot.run().state()) == unwatched.all({}));
}

TEST_CASE("A switch stays, and a button acts once") {
    Robot wolves("wolves-sheep-grass.mimica");
    REQUIRE(wolves.window().workspace().document().edit("Calm", [](Project& project) {
        std::ranges::for_each(project.classes, [](CharacterClass& type) { type.cards.clear(); });
    }));
    const std::size_t before = wolves.run().state().agentCount();
    wolves.press("Do it now");
    CHECK(wolves.sees("next step"));
    steps(wolves, 3);
    CHECK(wolves.run().state().agentCount() == before + 1);

    Robot lab(labProject());
    lab.press("Dashboard");
    lab.press("Dashboard");
    steps(lab, 1);
    lab.press("yes");
    lab.press("Set to 4");
    CHECK(valueOf(lab.run(), "bees") == 4);
    lab.press("Reset");
    CHECK(valueOf(lab.run(), "on") == 0);
    CHECK(valueOf(lab.run(), "bees") == 2);
}

TEST_CASE("Gadgets are moved by dragging, set up in a form, and removed") {
    Robot robot("traffic.mimica");
    const auto kinds = [&] {
        std::string letters;
        for (const Gadget& gadget : robot.project().dashboard.gadgets) {
            letters += gadgetKindNames[gadget.kind].substr(0, 2);
        }
        return letters;
    };
    auto& board = robot.the<DashboardEditor>();
    robot.dragAndDrop(robot.the<GadgetView>("braking %"), {20, 12}, board, {100, board.height() - 10});
    CHECK(kinds() == "restsl");
    robot.pick("Change this gadget", {"Settings…"}, 2);
    robot.set("Highest", "-5");
    robot.press("Done");
    CHECK(robot.sees("no way from 0 to -5"));
    robot.set("Highest", "50");
    robot.set("Title", "<i>Brakes");
    robot.press("Done");
    CHECK(robot.the<QSlider>("<i>Brakes").maximum() == 50);
    robot.pick("Change this gadget", {"Remove"});
    CHECK(kinds() == "stsl");
}

TEST_CASE("A chart exports its numbers and its picture") {
    Robot robot("langton.mimica");
    REQUIRE(robot.window().workspace().document().edit("Rename",
                                                       [](Project& project) { project.classes[1].name = "=1+1"; }));
    steps(robot, 2);
    robot.press("Reset");
    steps(robot, 1);
    robot.pick("Change this gadget", {"Export CSV…"}, 1);
    robot.giveFileName(robot.path("chart.csv"));
    CHECK(readBytes(robot.path("chart.csv")).value() ==
          "step,'=1+1,'=1+1 (earlier run 1)\r\n0,8,8\r\n1,9,9\r\n2,,10\r\n");
    robot.pick("Change this gadget", {"Export PNG…"}, 1);
    robot.giveFileName(robot.path("chart.png"));
    const QImage picture(robot.path("chart.png"));
    REQUIRE(picture.size() == QSize(1600, 1000));
    const QRgb ink = robot.the<PlotView>().plot().lines.back().colour.rgb();
    int inked = 0;
    for (int pixel = 0; pixel < 1600 * 1000; ++pixel) {
        inked += picture.pixel(pixel % 1600, pixel / 1600) == ink ? 1 : 0;
    }
    CHECK(inked > 200);
}

TEST_CASE("A histogram counts every number once, in round ranges") {
    const Histogram tenths = Histogram::of(std::vector{0.1, 0.3, 0.1 + 0.2, 2.0, -0.05});
    CHECK(tenths.width == 0.1);
    CHECK(tenths.edge(4) == 0.3);
    CHECK(tenths.counts[4] == 2);
    CHECK(std::accumulate(tenths.counts.begin(), tenths.counts.end(), 0.0) == 5);
    CHECK(Histogram::of(std::vector{7.0, 7.0}).counts == Heights{2});
    CHECK(Histogram::of(std::vector{0.0, 90.0}, {{0, 360}}, 30).counts.size() == 12);
    CHECK(Histogram::of(std::vector{-1e308, 1e308}).counts.size() < 30);
}

TEST_CASE("A long line is thinned without losing a peak") {
    const QList<QPointF> points = downsampled(10, 100'000, [](std::size_t index) {
        return index == 54'321 ? 9 : index % 7 == 0 ? std::nan("") : 1;
    });
    CHECK(points.size() <= 600);
    CHECK(points.contains(QPointF(54'331, 9)));
    CHECK(std::ranges::is_sorted(points, {}, &QPointF::x));
}

TEST_CASE("Characters show a value by their size, turn, opacity and tint") {
    Project project = labProject();
    project.dashboard.links.clear();
    project.scenes[0].fills.clear();
    Robot robot(project);
    const auto pixel = [&](int x, int y) {
        return screenshot(*robot.run().program(), robot.run().state(), Viewpoint::Third).pixelColor(x, y).name();
    };
    // The blue Coin on the second cell is worth 1, and the red one on the third is worth 5.
    const auto link = [&](const QString& aspect, const QString& from, const QString& to) {
        robot.pickInCast("Coin");
        robot.press("Dashboard");
        robot.press("Looks");
        robot.press("Link a look");
        robot.set("What changes", aspect);
        robot.set("Lowest value", "1");
        robot.set("Highest value", "5");
        robot.set("Look at the lowest", from);
        robot.set("Look at the highest", to);
        robot.press("Done");
    };
    const QString ground = pixel(105, 15);
    REQUIRE(pixel(62, 2) == "#ff0000");
    SECTION("size") {
        link("Its size", "100", "50");
        CHECK(pixel(62, 2) == ground);
        CHECK(pixel(75, 15) == "#ff0000");
    }
    SECTION("turn") {
        link("Its turn", "0", "45");
        CHECK(pixel(87, 2) == ground);
        CHECK(pixel(93, 15) == "#ff0000");
    }
    SECTION("opacity") {
        link("Its opacity", "100", "0");
        CHECK(pixel(75, 15) == ground);
    }
    SECTION("tint") {
        link("Its tint", "0", "100");
        CHECK(pixel(75, 15) == "#d9363e");
    }
    CHECK(pixel(32, 2) == "#0000ff");
}

TEST_CASE("The network shows what feeds what") {
    Robot robot("traffic.mimica");
    const DependencyGraph network = DependencyGraph::of(*robot.run().program());
    std::set<std::string> arrows;
    for (const DependencyGraph::Arrow& arrow : network.arrows) {
        const DependencyGraph::Node& from = network.nodes[arrow.from];
        const DependencyGraph::Node& to = network.nodes[arrow.to];
        arrows.insert((from.name + (arrow.isDelayed ? " ~ " : " > ") + to.name).toStdString());
        CHECK(from.column < to.column);
    }
    CHECK(arrows == std::set<std::string>{"Slider > braking %", "braking % > Rules of Car",
                                          "Rules of Car > cells driven", "cells driven > moving %",
                                          "cells driven ~ moving %", "Car > moving %", "moving % > Read-out",
                                          "moving % > Chart"});
    robot.press("Network of values");
    const QGraphicsScene& scene = *robot.the<QGraphicsView>("Network of values").scene();
    robot.run().set("braking %", 37.0);
    CHECK(std::ranges::any_of(scene.items(), [](QGraphicsItem* item) {
        const auto* text = qgraphicsitem_cast<QGraphicsSimpleTextItem*>(item);
        return text != nullptr && text->text() == "37";
    }));
}

TEST_CASE("Every science sample has a chart with both axes named, also in the player") {
    const Robot robot;
    for (const QString& path : samples::on(samples::Shelf::Science)) {
        INFO(path.toStdString());
        Playback playback(loadFile(path).value().program);
        Run& run = playback.run();
        StageWindow player(playback);
        player.begin({});
        player.show();
        Robot::await("a step", [&] { return run.state().step > 1; });
        run.pause();
        const QList<PlotView*> charts = player.findChildren<PlotView*>();
        CHECK_FALSE(charts.isEmpty());
        for (const PlotView* chart : charts) {
            CHECK_FALSE(chart->plot().xTitle.isEmpty());
            CHECK_FALSE(chart->plot().yTitle.isEmpty());
            CHECK(chart->plot().lines.back().points.size() > 1);
        }
    }
}
