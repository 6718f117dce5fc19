#include "editor/behaviour/why/why_view.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QJsonArray>
#include <QTabBar>
#include <QTreeWidget>

using namespace mimica;
using namespace mimica::test;

namespace {

/// Takes a step, and asks the character that was on a cell of the top row.
const Answer& ask(Pond& pond, int column) {
    pond.after(1);
    pond.press("Why?");
    pond.click(pond.ground(), pond.cell(column, 0));
    return pond.the<WhyView>().answer();
}

} // namespace

TEST_CASE("Why? says that a rule happened, or who kept it from fitting, and follows Step and Back") {
    Pond pond(">.#");
    pond.when({"Look for", "A place is empty"});
    pond.thenMove();
    CHECK(ask(pond, 0).kind == Answer::Kind::Fired);
    CHECK(pond.sees("It happened."));
    pond.press("Step");
    const Answer answer = pond.the<WhyView>().answer();
    CHECK(answer.kind == Answer::Kind::Failed);
    CHECK(answer.text.toStdString() == "It did not fit, because something is ahead. Look at Rock 2.");
    CHECK(answer.areas.size() == 1);
    pond.press("Back");
    CHECK(pond.the<WhyView>().answer().kind == Answer::Kind::Fired);
    pond.press("Play");
    CHECK(pond.all<WhyView>().isEmpty());
    CHECK(pond.sentences().size() == 1);
}

TEST_CASE("Why? names the rule that won a clash or came first in a group") {
    Pond pond(">...");
    pond.then({"Turn", "Turn left"});
    pond.press("Empty rule");
    pond.then({"Turn", "Turn right"});
    ask(pond, 0);
    CHECK(pond.sees("It fitted, but it lost to another of its rules. Every Frog: “Always turn right.”"));
    pond.press("Close");
    pond.pick("More", {"Put in a Group", "New: The first that fits"});
    pond.pickOnCard("More", {"Put in a Group", "Group 1"}, 1);
    ask(pond, 0);
    CHECK(pond.sees("an earlier rule of its group fitted. Every Frog: “Always turn right.”"));
}

TEST_CASE("Why? names the character that got there first") {
    Pond pond(">f<");
    pond.when({"Look for", "Someone next to me", "Fly"});
    pond.then({"The Fly", "Remove it"});
    const Answer left = ask(pond, 0);
    pond.click(pond.ground(), pond.cell(2, 0));
    const Answer right = pond.the<WhyView>().answer();
    const bool leftWon = left.kind == Answer::Kind::Fired;
    CHECK((leftWon ? right : left).kind == Answer::Kind::Clashed);
    CHECK((leftWon ? right : left).text.contains(leftWon ? "Frog 1 got there first" : "Frog 3 got there first"));

    const Sandbox box;
    REQUIRE(saveProject(pond.project(), box.path("pond.mimica")));
    for (const auto& [agent, answer] : {std::pair("1", left), std::pair("3", right)}) {
        const QJsonArray why = box.run({"pond.mimica", "--steps", "1", "--why", agent})["why"].toArray();
        REQUIRE(why.size() == 1);
        CHECK(why[0]["answer"] == answer.text);
        CHECK(why[0]["rule"] == answer.rule);
        CHECK(why[0]["result"] == (answer.kind == Answer::Kind::Fired ? "fired" : "clashed"));
    }
    CHECK_THAT(box.refusal(1, {"run", "pond.mimica", "--steps", "1", "--why", "99"}), hasText("99"));
}

TEST_CASE("The drawer shows live values and the update set") {
    Pond pond(">...");
    pond.then({"Change a value", "score"});
    pond.ok();
    pond.after(2);
    pond.press("Values");
    const auto textsOf = [&](int tab, const QString& name) {
        auto& tabs = pond.the<QTabBar>();
        pond.click(tabs, tabs.tabRect(tab).center());
        const QTreeWidget& table = pond.the<QTreeWidget>(name);
        const QTreeWidgetItem* last = table.topLevelItem(table.topLevelItemCount() - 1);
        return QStringList{last->text(0), last->text(1), last->text(2), last->text(3)}.join('|').toStdString();
    };
    CHECK(textsOf(1, "Values right now") == "The world|score|2|");
    CHECK_THAT(textsOf(2, "Update set"), Catch::Matchers::Matches("Frog 1.*applied.score.*"));
}
