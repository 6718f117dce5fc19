#include "asmobj/visual/edit/edits.h"
#include "editor/school/challenge/grader.h"
#include "editor/school/challenge/hand_in.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

#include <QDir>

using namespace mimica;
using namespace mimica::test;

namespace {

const QDir& challenges() {
    static const QDir folder(MIMICA_SOURCE_DIR "/projects/challenges");
    return folder;
}

Project challenge(const QString& name) {
    return Grader::loadOriginal(challenges().filePath(name)).value();
}

Project solution(const QString& name) {
    return Grader::load(MIMICA_SOURCE_DIR "/tests/data/solutions/" + name).value();
}

int goalsMet(const Project& original, const Project& answer) {
    const Grade grade =
        Grader::grade(original, "answer", answer, {.timeForEachGoal = std::chrono::minutes(5)}).finish();
    REQUIRE(grade.problem.toStdString().empty());
    return grade.report.metCount();
}

} // namespace

TEST_CASE("Each of the nine challenges is solved by its solution, and needs every card of it") {
    const QStringList names = challenges().entryList(QDir::Files);
    CHECK(names.size() == 9);
    for (const QString& name : names) {
        INFO(name.toStdString());
        const Project original = challenge(name);
        const Project solved = solution(name);
        const auto goals = static_cast<int>(original.challenge->goals.size());
        CHECK(goalsMet(original, original) < goals);
        CHECK(goalsMet(original, solved) == goals);
        for (const CharacterClass& type : solved.classes) {
            for (const Card& card : type.cards) {
                Project lacking = solved;
                edits::deleteCard(lacking, card.id);
                CHECK((original.findCard(card.id) != nullptr || goalsMet(original, lacking) < goals));
            }
        }
    }
}

TEST_CASE("Changing the scene or the goals of a hand-in gains nothing") {
    const Project original = challenge("3-eat.mimica");
    Project cheat = original;
    for (Goal& goal : cheat.challenge->goals) {
        goal.branch.conditions.front().negated ^= true;
    }
    cheat.scenes[0].placements = {};
    CHECK(goalsMet(original, cheat) == goalsMet(original, original));
}

TEST_CASE("Handing in overwrites nothing and stays in its folder") {
    const QTemporaryDir folder;
    const Project project = solution("1-hop.mimica");
    CHECK(handIn(project, "Zoë", folder.path()).value() == folder.filePath("Zoë - Hop to the Lily.mimica"));
    CHECK(handIn(project, "Zoë", folder.path()).value() == folder.filePath("Zoë - Hop to the Lily (2).mimica"));
    CHECK(handIn(project, "../a:b", folder.path()).value() == folder.filePath("a b - Hop to the Lily.mimica"));
    CHECK(handIn(project, "Zoë", folder.filePath("missing")).error().problem == Problem::CannotWrite);
}

TEST_CASE("mimica check gives a row for each hand-in, in which names stay text") {
    const Sandbox box;
    REQUIRE(QDir().mkpath(box.path("in")));
    REQUIRE(handIn(solution("1-hop.mimica"), "A, \"B\"", box.path("in")));
    REQUIRE(handIn(challenge("1-hop.mimica"), "=C1", box.path("in")));
    REQUIRE(handIn(solution("2-park.mimica"), "D", box.path("in")));
    box.write("in/E.mimica", "<Project");
    const Finished finished = box.mimica({"check", challenges().filePath("1-hop.mimica"), "in"});
    CHECK(finished.status == 0);
    const QStringList rows = QString::fromStdString(finished.output).split("\r\n", Qt::SkipEmptyParts);
    REQUIRE(rows.size() == 5);
    CHECK_THAT(rows[0].toStdString(), Catch::Matchers::StartsWith("File,Pupil,Goals met,Goals,\"Within "));
    CHECK(rows[1].toStdString() == R"(A B - Hop to the Lily.mimica,"A, ""B""",1,1,met,)");
    CHECK(rows[2].toStdString() == "C1 - Hop to the Lily.mimica,'=C1,0,1,not met,");
    CHECK_THAT(rows[3].toStdString(), Catch::Matchers::Matches("D - Park.*,D,0,1,,.*Hop to the Lily.*"));
    CHECK_THAT(rows[4].toStdString(), Catch::Matchers::Matches("E.mimica,,0,1,,.+"));
    CHECK_THAT(box.refusal(1, {"check", MIMICA_SOURCE_DIR "/projects/sand.mimica", "in"}), hasText("challenge"));
}
