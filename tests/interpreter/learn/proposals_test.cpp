#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/example_edits.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/xml/formats.h"
#include "tests/support/catch.h"
#include "tests/support/learning_world.h"

using namespace mimica;
using namespace mimica::test;

namespace {

using Rows = LearningWorld::Rows;

/// A Bug that has been shown to move forward.
struct Walker : LearningWorld {
    explicit Walker(bool isInherited = false) : card(addCard(isInherited ? animal : bug, {branch({}, {move(1)})})) {
        Example& shown = correct({".....", ".>...", "....."}, {".....", "..>..", "....."});
        shown.kind = Example::Kind::Demonstration;
        shown.card = card;
    }

    [[nodiscard]] const std::vector<Clause>& conditions() const {
        return project.findCard(card)->branches.front().conditions;
    }

    Id card;
};

} // namespace

TEST_CASE("A crash gives a negative condition, and a crash into a brother gives their family") {
    Walker yard;
    yard.correct({".>#.."}, {".>#.."});
    yard.accept();
    REQUIRE(yard.conditions().size() == 1);
    CHECK(yard.conditions()[0].negated);
    CHECK(yard.conditions()[0].reference("class") == yard.wall);
    CHECK(yard.conditions()[0].offset() == Point{30, 0});

    yard.correct({"..R<."}, {"..R<."});
    yard.accept();
    REQUIRE(yard.conditions().size() == 1);
    CHECK(yard.conditions()[0].reference("class") == yard.obstacle);
    CHECK(yard.after({".>*.."}) == Rows{"..>.."});
    CHECK(yard.findings().isAlreadyRight);
}

TEST_CASE("Two classes without a family are offered one, unless they are locked") {
    Walker yard;
    edits::deleteClass(yard.project, yard.obstacle);
    yard.correct({".>B.."}, {".>B.."});
    yard.accept();
    yard.correct({".>*.."}, {".>*.."});
    CHECK(yard.findings({.locked = {yard.food}}).proposals.at(0).classes.size() == yard.project.classes.size());
    yard.accept();
    const Id family = yard.project.classAt(yard.box).parent;
    CHECK(family != rootClassId);
    CHECK(yard.project.classAt(yard.food).parent == family);
    REQUIRE(yard.conditions().size() == 1);
    CHECK(yard.conditions()[0].reference("class") == family);
}

TEST_CASE("Another action becomes an otherwise on the user's own card") {
    Walker yard;
    yard.correct({"...", ".>#", "..."}, {"...", ".v#", "..."});
    yard.accept();
    REQUIRE(yard.project.classAt(yard.bug).cards.size() == 1);
    CHECK(yard.project.findCard(yard.card)->branches.size() == 2);
    CHECK(yard.after({".#.", ".^.", "..."}) == Rows{".#.", ".>.", "..."});
    CHECK(yard.after({"...", ".^.", "..."}) == Rows{".^.", "...", "..."});
}

TEST_CASE("A first correction of cards that were made by hand is not taken to mean always") {
    LearningWorld yard;
    const Clause key = yard.made(Clause::of(kinds::key()));
    yard.addCard(yard.bug, {yard.branch({key}, {yard.move(1)})});
    yard.correct({".....", ".>A..", "....."}, {".....", ".<A..", "....."});
    yard.accept();
    CHECK(yard.after({"...", ".>.", "..."}) == Rows{"...", ".>.", "..."});
    CHECK(yard.after({"...", "A<.", "..."}) == Rows{"...", "A>.", "..."});
}

TEST_CASE("A card is made to apply in another direction") {
    LearningWorld yard;
    SECTION("in first person") {
        yard.addCard(yard.bug, {yard.branch({}, {yard.move(1)})}, Frame::World);
        yard.correct({".>..."}, {"..>.."});
        yard.correct({"...<."}, {"..<.."});
        yard.accept();
        CHECK(yard.after({"...", ".^.", "..."}) == Rows{".^.", "...", "..."});
    }
    SECTION("for all four arrow keys") {
        const Clause key = yard.made(Clause::of(kinds::key()).set("key", std::string("Right")));
        yard.addCard(yard.bug, {yard.branch({key}, {yard.move(1)})}, Frame::World);
        yard.correct({"...", ".>.", "..."}, {".>.", "...", "..."}, "Up");
        yard.accept();
        CHECK(yard.after({"...", ".>.", "..."}, "Down") == Rows{"...", "...", ".>."});
        CHECK(yard.after({"...", ".>.", "..."}) == Rows{"...", ".>.", "..."});
    }
    CHECK(yard.project.classAt(yard.bug).cards.size() == 1);
    CHECK(yard.project.classAt(yard.bug).cards[0].branches.size() == 1);
}

TEST_CASE("The user's own condition is widened or dropped") {
    LearningWorld yard;
    const Id card = yard.addCard(yard.bug, {yard.branch({yard.at(yard.wall, 1)}, {yard.turn(180)})});
    SECTION("widened") {
        yard.correct({".>R"}, {".<R"});
        yard.accept();
        CHECK(yard.project.findCard(card)->branches.at(0).conditions.at(0).reference("class") == yard.obstacle);
    }
    SECTION("dropped") {
        yard.correct({".>R.."}, {".<R.."});
        yard.correct({".>..."}, {".<..."});
        yard.accept();
        CHECK(yard.project.findCard(card)->branches.at(0).conditions.empty());
    }
    CHECK(yard.project.findCard(card)->branches.size() == 1);
}

TEST_CASE("Cards are reordered, switched on, or moved to the parent where that is enough") {
    LearningWorld yard;
    SECTION("reordered") {
        yard.addCard(yard.bug, {yard.branch({}, {yard.move(1)})});
        const Id lower = yard.addCard(yard.bug, {yard.branch({yard.at(yard.wall, 1)}, {yard.move(-1)})});
        yard.correct({".>#"}, {">.#"});
        CHECK(changedCards(yard.project, yard.findings().proposals.at(0)) == std::vector{lower});
        yard.accept();
        CHECK(yard.project.classAt(yard.bug).cards.front().id == lower);
    }
    SECTION("switched on") {
        const Id card = yard.addCard(yard.bug, {yard.branch({}, {yard.move(1)})});
        yard.project.cardAt(card).enabled = false;
        yard.correct({".>."}, {"..>"});
        yard.accept();
        CHECK(yard.project.findCard(card)->enabled);
    }
    SECTION("moved to the parent") {
        const Id card = yard.addCard(yard.ant, {yard.branch({}, {yard.move(1)})});
        yard.correct({".>."}, {"..>"});
        yard.accept();
        CHECK(yard.project.ownerOf(card)->id == yard.animal);
    }
}

TEST_CASE("An inherited card is overridden where a brother's example needs it as it is") {
    Walker yard(true);
    yard.correct({".A*.."}, {"..A.."}, {}, yard.ant).shown.actions.pop_back();
    yard.correct({".>*.."}, {".>*.."});
    yard.accept();
    CHECK(brokenExamplesOf(yard.project).empty());
    CHECK(yard.conditions().empty());
    CHECK(yard.project.classAt(yard.bug).groups.at(0).overrides != Id::None);
    CHECK(yard.after({">*.", "A*.", ">.."}) == Rows{">*.", ".A.", ".>."});
}

TEST_CASE("A locked parent's card is left alone") {
    Walker yard(true);
    yard.correct({".>#.."}, {".>#.."});
    for (const Project& proposal : yard.findings({.locked = {yard.animal}}).proposals) {
        CHECK(proposal.classAt(yard.animal) == yard.project.classAt(yard.animal));
    }
    CHECK(yard.findings().proposals.at(0).classAt(yard.animal) != yard.project.classAt(yard.animal));
}

TEST_CASE("Two cards are stopped at once") {
    LearningWorld yard;
    yard.addCard(yard.bug, {yard.branch({}, {yard.move(1)})});
    yard.addCard(yard.bug, {yard.branch({}, {yard.made(Clause::of(kinds::create()).set("class", yard.food))})});
    yard.correct({".>.."}, {".*>."});
    yard.correct({".>#."}, {".>#."});
    yard.accept();
    CHECK(yard.after({"#<..", ">..."}) == Rows{"#<..", "*>.."});
}

TEST_CASE("Edges, values and pictures are taken for reasons") {
    Walker yard;
    SECTION("an edge") {
        yard.correct({"....>"}, {"....<"});
        yard.accept();
        CHECK(yard.after({"<...."}) == Rows{">...."});
        CHECK(yard.after({".<..."}) == Rows{"<...."});
    }
    SECTION("a value") {
        const Id energy = yard.project.newId();
        yard.project.classAt(yard.bug).attributes.push_back({energy, "energy", std::int64_t{5}});
        yard.correct({"..>.."}, {"...>."});
        yard.correct({"..>..."}, {"..>..."}).situation.characters[0].settings = {{energy, "0"}};
        yard.project.classAt(yard.bug).examples[0].situation.characters[0].settings = {{energy, "3"}};
        yard.accept();
        CHECK(yard.conditions().at(0).reference("variable") == energy);
    }
    SECTION("a neighbour's picture") {
        const Id red = edits::addPicture(yard.project, {.name = "red", .bytes = Shared(std::string("<svg/>"))});
        yard.correct({"..>.", "..B."}, {"...>", "..B."});
        yard.correct({".>..", ".B.."}, {".>..", ".B.."}).situation.characters[1].picture = red;
        yard.accept();
        CHECK(yard.conditions().at(1).reference("picture") == red);
    }
}

TEST_CASE("A hint picks among reasons that fit equally") {
    Walker yard;
    Example& correction = yard.correct({".*..", ".>#."}, {".*..", ".>#."});
    correction.shown.conditions.push_back(yard.at(yard.food, 0, -1));
    yard.accept();
    CHECK(yard.conditions().at(0).reference("class") == yard.food);
}

TEST_CASE("Where proposals differ, a question tells them apart, and its answer decides") {
    Walker yard;
    yard.correct({".....", ".>#..", "....."}, {".....", ".>#..", "....."});
    const Findings findings = yard.findings();
    CHECK(findings.proposals.size() == 3);
    CHECK(findings.proposals == yard.findings().proposals);
    REQUIRE(findings.question.size() == 2);
    CHECK(findings.question[0].situation.characters.at(1).type == yard.rock);
    CHECK(holdsIn(findings.proposals[0], findings.question[0]));
    CHECK_FALSE(holdsIn(findings.proposals[0], findings.question[1]));
    remember(yard.project, findings.question[1]);
    yard.accept();
    CHECK(yard.conditions().at(0).reference("class") == yard.obstacle);
}

TEST_CASE("Examples that disagree are named, and can be made to mean sometimes") {
    Walker yard;
    yard.correct({".>#.."}, {".>#.."});
    yard.accept();
    yard.correct({".......", "..>....", "......."}, {".......", "..^....", "......."});
    const Findings findings = yard.findings();
    CHECK(findings.proposals.empty());
    CHECK(findings.contradiction.value().earlier.index == 0);
    CHECK(findings.contradiction.value().later.index == 2);

    for (const std::size_t index : {0U, 2U}) {
        yard.project.classAt(yard.bug).examples[index].kind = Example::Kind::Sometimes;
    }
    yard.accept();
    std::set<Rows> open;
    std::set<Rows> blocked;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        open.insert(yard.after({".>.."}, {}, seed));
        blocked.insert(yard.after({".>#."}, {}, seed));
    }
    CHECK(open == std::set<Rows>{{"..>."}, {".^.."}});
    CHECK(blocked == std::set<Rows>{{".>#."}});
}

TEST_CASE("A correction is judged with the luck of its moment, so a card of chance is left alone") {
    Walker yard;
    const Id wander = yard.addCard(
        yard.bug, {yard.branch({yard.made(Clause::of(kinds::chance()).set("percent", 1.0))}, {yard.turn(90)})});
    const Card before = yard.project.cardAt(wander);
    yard.correct({".>#.."}, {".>#.."}).situation.luck = Situation::Luck{7, 3, 2};
    yard.accept();
    CHECK(yard.project.cardAt(wander) == before);
    CHECK(yard.conditions().size() == 1);
}

TEST_CASE("What others do by their own rules is not put down to the learner") {
    LearningWorld yard;
    yard.addCard(yard.ant, {yard.branch({}, {yard.move(1)})});
    const Example& example = yard.correct({">B..", "A..."}, {".>B.", ".A.."});
    CHECK(example.shown.actions.size() == 2);
    CHECK(example.shown.conditions.at(0).reference("class") == yard.box);
}

TEST_CASE("Examples are saved, checked, and mended with their project") {
    Walker yard;
    yard.correct({".>#.*"}, {".>#.*"}, "Space").situation.luck = Situation::Luck{4'000'000'000, 12, 3};
    CHECK(brokenExamplesOf(yard.project) == std::set<ExampleRef>{{yard.bug, 1}});
    yard.accept();
    CHECK(brokenExamplesOf(yard.project).empty());
    CHECK(std::get<Project>(readXml(writeXml(yard.project).value()).value()) == yard.project);

    const auto examplesAfter = [&](const std::function<void(Project&)>& edit) {
        Project edited = yard.project;
        edit(edited);
        mend(edited, yard.project);
        forgetOutdatedDemonstrations(edited, yard.project);
        CHECK_NOTHROW(expectationsOf(edited));
        CHECK(readXml(writeXml(edited).value()).has_value());
        return edited.classAt(yard.bug).examples.size();
    };
    CHECK(examplesAfter([&](Project& project) { edits::deleteClass(project, yard.food); }) == 2);
    CHECK(examplesAfter([&](Project& project) { edits::deleteClass(project, yard.wall); }) == 1);
    CHECK(examplesAfter([&](Project& project) { edits::deleteCard(project, yard.card); }) == 1);
    CHECK(examplesAfter([&](Project& project) { project.cardAt(yard.card).branches[0].actions[0].set("x", 60.0); }) ==
          1);
    CHECK(examplesAfter([&](Project& project) { project.cardAt(yard.card).enabled = false; }) == 2);
}
