#include "asmobj/xml/formats.h"
#include "editor/film/timeline/ruler.h"
#include "editor/film/timeline/track_lanes.h"
#include "tests/editor/support/cast_of.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QListWidget>
#include <QTest>

using namespace mimica;
using namespace mimica::test;
using namespace mimica::timeline;

namespace {

const std::vector<Track>& tracks(Robot& robot) {
    return robot.project().timeline->tracks;
}

std::string spans(Robot& robot) {
    std::string text;
    for (const Track& track : tracks(robot)) {
        text += (text.empty() ? "" : " ") + spanOf(track).start.text() + ".." + spanOf(track).end.text();
    }
    return text;
}

/// Clicks the middle of its bar.
void pick(Robot& robot, Part part, bool adds = false) {
    auto& lanes = robot.the<TrackLanes>();
    QTest::mouseClick(lanes.viewport(), Qt::LeftButton, adds ? Qt::ControlModifier : Qt::NoModifier,
                      lanes.barOf(part).center().toPoint());
    robot.key(Qt::Key_Shift);
}

void operate(Robot& robot, const QString& operation, const std::vector<std::pair<QString, QString>>& answers = {}) {
    robot.press(operation);
    for (const auto& [name, text] : answers) {
        robot.set(name, text);
    }
    if (!answers.empty()) {
        robot.press("OK");
    }
}

/// A Frog from 0 to 10 and a Fly from 4 to 6, picked in that order.
void setUp(Robot& robot) {
    robot.menu("Film", {"Timeline"});
    robot.pick("Add a Character", {"Frog"});
    robot.set("Playhead", "4");
    robot.pick("Add a Character", {"Fly"});
    robot.set("Lasts", "2");
    pick(robot, tracks(robot).at(0).id);
    pick(robot, tracks(robot).at(1).id, true);
    REQUIRE(spans(robot) == "0..10 4..6");
}

} // namespace

TEST_CASE("Every operation of the algebra is a button, one step of undo, and saved") {
    Pond pond(">...");
    setUp(pond);
    CHECK(pond.sees("“Frog” contains “Fly”"));
    const Project before = pond.project();
    using Answers = std::vector<std::pair<QString, QString>>;
    for (const auto& [operation, answers, result] : std::vector<std::tuple<QString, Answers, std::string>>{
             {"Union", {}, "0..10"},
             {"Intersection", {}, "4..6"},
             {"Difference", {}, "0..4 6..10 4..6"},
             {"Concatenate", {}, "0..12"},
             {"Scale", {{"Times as long", "1/3"}}, "0..10/3 4/3..2"},
             {"Repeat", {{"Times in all", "3"}}, "0..30 4..26"},
             {"Subset", {{"From step", "5"}, {"To step", "7.5"}}, "5..15/2 5..6"},
             {"Move", {{"Steps later", "1"}}, "1..11 5..7"},
             {"Stepwise", {}, "0..10 4..6"},
             {"Reverse", {}, "0..10 4..6"}}) {
        INFO(operation.toStdString());
        pick(pond, tracks(pond).at(0).id);
        pick(pond, tracks(pond).at(1).id, true);
        operate(pond, operation, answers);
        CHECK(spans(pond) == result);
        CHECK(pond.project() != before);
        CHECK(std::get<Project>(readXml(writeXml(pond.project()).value()).value()) == pond.project());
        pond.key(Qt::Key_Z, Qt::ControlModifier);
        REQUIRE(pond.project() == before);
    }
    pick(pond, tracks(pond).at(1).id);
    pond.press("Play Alone");
    CHECK(castOf(*pond.run().program(), pond.stage().frame().state).size() == 1);
}

TEST_CASE("Tracks that share a character are refused where they compete, with the reason") {
    Pond pond(">...");
    setUp(pond);
    pick(pond, tracks(pond).at(0).id);
    pond.press("Copy");
    pick(pond, tracks(pond).at(1).id, true);
    pond.press("Union");
    CHECK(pond.sees("From step 0 to step 10, both would change “place” for “Frog”."));
    CHECK(spans(pond) == "0..10 0..10 4..6");
    pond.press("Concatenate");
    CHECK(spans(pond) == "0..20 4..6");
}

TEST_CASE("A tied track follows when its reference is dragged") {
    Pond pond(">...");
    setUp(pond);
    pond.set("Relation that ties it", "is met by");
    CHECK(spans(pond) == "0..10 10..12");
    auto& lanes = pond.the<TrackLanes>();
    const auto drag = [&](std::size_t track, double from, double to) {
        const int y = lanes.barOf(tracks(pond).at(track).id).center().toPoint().y();
        pond.drag(*lanes.viewport(), {qRound(lanes.ruler().xOf(from)), y}, {qRound(lanes.ruler().xOf(to)), y});
    };
    drag(0, 5, 8);
    CHECK(spans(pond) == "3..13 13..15");
    drag(0, 13, 7);
    CHECK(spans(pond) == "3..7 7..9");
    pond.set("Relation to look for", "is met by");
    CHECK(pond.the<QListWidget>("Parts in that relation").item(0)->text() == "Fly");
    drag(1, 8, 12);
    CHECK(pond.sees("It is tied"));
    CHECK(spans(pond) == "3..7 7..9");
}

TEST_CASE("An act is keyframed by dragging its character, and by typing") {
    Pond pond(">.........\n..........\n..........");
    pond.menu("Film", {"Timeline"});
    pond.pick("Add a Character", {"Frog"});
    pond.set("Playhead", "4");
    pond.drag(pond.ground(), pond.stage().fromStage({150, 45}), pond.stage().fromStage({230, 45}));
    const auto frogAt = [&](double time) { return tracks(pond).at(0).courses.at(0).at(time); };
    CHECK(std::abs(frogAt(2).position.x - 190) <= 1);
    CHECK(frogAt(9).position == frogAt(4).position);
    pond.pick("Add an act…", {"One that changes: size"});
    pond.set("Keyframe", "At step 10");
    pond.set("Size in percent", "200");
    CHECK(frogAt(5).size == 150);
    pond.press("place");
    CHECK(pond.sees("Two acts compete"));
}

TEST_CASE("A run is recorded with a track for each class, and the run stays where it is") {
    Pond pond(">........#\n>........#");
    pond.thenMove();
    const std::string played = pond.after(4);
    pond.menu("Film", {"Timeline"});
    pond.press("Record a Run…");
    pond.press("Record");
    REQUIRE(tracks(pond).size() == 3);
    CHECK(tracks(pond)[1].name == "Frog");
    CHECK(tracks(pond)[1].courses.size() == 2);
    pond.press("Reverse");
    pond.set("Playhead", "2");
    CHECK(castOf(*pond.run().program(), pond.stage().frame().state, "Frog").at(0) == Standing{"Frog", {105, 15}});
    CHECK(pond.after(0) == played);
    CHECK(pond.run().history().last() == 4);
}
