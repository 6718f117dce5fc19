#include "editor/behaviour/cards/card_row.h"
#include "editor/behaviour/cards/card_widget.h"
#include "editor/behaviour/cards/group_header.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

using namespace mimica;
using namespace mimica::test;

namespace {

std::ptrdiff_t cardsWhollyInSight(Robot& robot) {
    return std::ranges::count_if(robot.all<CardFrame>(), [](const CardFrame* card) {
        return card->visibleRegion().boundingRect().size() == card->size();
    });
}

/// Three cards that say "one", "two" and "three", from the top.
void addThreeSayings(Pond& pond) {
    for (const QString word : {"three", "two", "one"}) {
        pond.then({"Say something"});
        pond.set("Words", word);
        pond.ok();
        if (word != "one") {
            pond.press("Empty rule");
        }
    }
}

std::string sayings(Pond& pond) {
    std::string words;
    for (const std::string& sentence : pond.sentences()) {
        words += QString::fromStdString(sentence).section(QRegularExpression("[“”]"), 1, 1).toStdString() + ' ';
    }
    return words;
}

} // namespace

TEST_CASE("Of 500 cards at least eight are in sight, few more exist, and the last can be reached") {
    Robot robot(Robot::File{faultPath("projects/cards500.mimica")});
    REQUIRE(robot.window().size() == QSize(1366, 768));
    robot.pickInCast("K2");
    const std::vector<Card>& cards = robot.classNamed("K2").cards;
    REQUIRE(cards.size() == 500);
    CHECK(cardsWhollyInSight(robot) >= 8);
    CHECK(robot.window().findChildren<CardFrame*>().size() < 30);

    robot.window().workspace().showCard(cards.back().id);
    robot.settle();
    const CardWidget& last = robot.the<CardWidget>();
    CHECK(last.visibleRegion().boundingRect().size() == last.size());
    CHECK(robot.all<CardFrame>().back() == &last);
    CHECK(robot.window().findChildren<CardFrame*>().size() < 30);
}

TEST_CASE("All of Pacman's rules are in sight at once, and one at a time is open") {
    Robot robot("pacman.mimica");
    robot.pickInCast("Pacman");
    CHECK(cardsWhollyInSight(robot) == 5);
    CHECK(robot.all<CardWidget>().isEmpty());
    robot.openCard(1);
    robot.key(Qt::Key_Up);
    robot.key(Qt::Key_Return);
    REQUIRE(robot.all<CardWidget>().size() == 1);
    CHECK(robot.all<CardFrame>().front() == &robot.the<CardWidget>());
    robot.press("Close this rule");
    CHECK(robot.all<CardWidget>().isEmpty());

    robot.press("Step");
    robot.press("Why?");
    robot.press("Close");
    CHECK(cardsWhollyInSight(robot) == 5);
}

TEST_CASE("A card is dragged to another place, and into a group that folds") {
    Pond pond(">..");
    addThreeSayings(pond);
    pond.press("Close this rule");
    const auto dragRow = [&](int index, const QWidget& onto, int y) {
        auto& row = pond.the<CardRow>({}, index);
        pond.drag(row, {60, 12}, row.mapFromGlobal(onto.mapToGlobal(QPoint(60, y))));
    };
    dragRow(0, pond.the<CardRow>({}, 2), pond.the<CardRow>({}, 2).height() - 3);
    CHECK(sayings(pond) == "two three one ");
    dragRow(2, pond.the<CardRow>({}, 1), 3);
    CHECK(sayings(pond) == "two one three ");

    pond.click(pond.the<CardRow>({}, 0), {60, 12}, Qt::RightButton);
    pond.choose("Put in a Group");
    pond.choose("New: The first that fits");
    dragRow(2, pond.the<GroupHeader>(), 10);
    CHECK(sayings(pond) == "three two one ");
    pond.press("Fold these rules away");
    CHECK(sayings(pond) == "one ");
    pond.press("Show these rules");
    pond.press("Undo");
    CHECK(sayings(pond) == "two one three ");
}

TEST_CASE("A card is found from any class by its words, name or note, which are saved with it") {
    Pond pond(">..");
    addThreeSayings(pond);
    pond.press("More");
    pond.choose("Name and Note…");
    pond.set("Name", "Greeting");
    pond.set("Note", "<b>For the show");
    pond.press("Done");
    CHECK(pond.sees("<b>For the show"));
    pond.press("Save");
    pond.restart(pond.path("given.mimica"));

    pond.pickInCast("Rock");
    for (const auto& [words, found] :
         {std::pair("TWO", "two "), std::pair("greeting", "one "), std::pair("show frog", "one "),
          std::pair("say", "one two three "), std::pair("toad", "")}) {
        pond.set("Find a rule", words);
        CHECK(sayings(pond) == found);
    }
    CHECK(pond.sees("No rule has those words."));
}

TEST_CASE("Pictures that would show nothing are left out") {
    Pond pond(">..");
    pond.then({"Say something"});
    pond.ok();
    pond.when({"Mouse", "I am clicked"});
    CHECK(pond.all<SketchPicture>().isEmpty());
    pond.thenMove();
    CHECK(pond.all<SketchPicture>().size() == 2);
    pond.press("Close this rule");
    CHECK(pond.the<CardRow>().findChildren<QLabel*>("thumbnail").size() == 1);
}
