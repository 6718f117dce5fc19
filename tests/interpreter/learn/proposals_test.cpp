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
    Walker world;
    world.correct({".>#.."}, {".>#.."});
    world.accept();
    REQUIRE(world.conditions().size() == 1);
    CHECK(world.conditions()[0].negated);
    CHECK(world.conditions()[0].reference("class") == world.wall);
    CHECK(world.conditions()[0].offset() == Point{30, 0});

    world.correct({"..R<."}, {"..R<."});
    world.accept();
    REQUIRE(world.conditions().size() == 1);
    CHECK(world.conditions()[0].reference("class") == world.obstacle);
    CHECK(world.after({".>*.."}) == Rows{"..>.."});
    CHECK(world.findings().isAlreadyRight);
}

TEST_CASE("Two classes without a family are offered one, unless they are locked") {
    Walker world;
    edits::deleteClass(world.project, world.obstacle);
    world.correct({".>B.."}, {".>B.."});
    world.accept();
    world.correct({".>*.."}, {".>*.."});
    CHECK(world.findings({.locked = {world.food}}).proposals.at(0).classes.size() == world.project.classes.size());
    world.accept();
    const Id family = world.project.classAt(world.box).parent;
    CHECK(family != rootClassId);
    CHECK(world.project.classAt(world.food).parent == family);
    REQUIRE(world.conditions().size() == 1);
    CHECK(world.conditions()[0].reference("class") == family);
}

TEST_CASE("Another action becomes an otherwise on the user's own card") {
    Walker world;
    world.correct({"...", ".>#", "..."}, {"...", ".v#", "..."});
    world.accept();
    REQUIRE(world.project.classAt(world.bug).cards.size() == 1);
    CHECK(world.project.findCard(world.card)->branches.size() == 2);
    CHECK(world.after({".#.", ".^.", "..."}) == Rows{".#.", ".>.", "..."});
    CHECK(world.after({"...", ".^.", "..."}) == Rows{".^.", "...", "..."});
}

TEST_CASE("A first correction of cards that were made by hand is not taken to mean always") {
    LearningWorld world;
    const Clause key = world.made(Clause::of(kinds::key()));
    world.addCard(world.bug, {world.branch({key}, {world.move(1)})});
    world.correct({".....", ".>A..", "....."}, {".....", ".<A..", "....."});
    world.accept();
    CHECK(world.after({"...", ".>.", "..."}) == Rows{"...", ".>.", "..."});
    CHECK(world.after({"...", "A<.", "..."}) == Rows{"...", "A>.", "..."});
}

TEST_CASE("A card is made to apply in another direction") {
    LearningWorld world;
    SECTION("in first person") {
        world.addCard(world.bug, {world.branch({}, {world.move(1)})}, Frame::World);
        world.correct({".>..."}, {"..>.."});
        world.correct({"...<."}, {"..<.."});
        world.accept();
        CHECK(world.after({"...", ".^.", "..."}) == Rows{".^.", "...", "..."});
    }
    SECTION("for all four arrow keys") {
        const Clause key = world.made(Clause::of(kinds::key()).set("key", std::string("Right")));
        world.addCard(world.bug, {world.branch({key}, {world.move(1)})}, Frame::World);
        world.correct({"...", ".>.", "..."}, {".>.", "...", "..."}, "Up");
        world.accept();
        CHECK(world.after({"...", ".>.", "..."}, "Down") == Rows{"...", "...", ".>."});
        CHECK(world.after({"...", ".>.", "..."}) == Rows{"...", ".>.", "..."});
    }
    CHECK(world.project.classAt(world.bug).cards.size() == 1);
    CHECK(world.project.classAt(world.bug).cards[0].branches.size() == 1);
}

TEST_CASE("The user's own condition is widened or dropped") {
    LearningWorld world;
    const Id card = world.addCard(world.bug, {world.branch({world.at(world.wall, 1)}, {world.turn(180)})});
    SECTION("widened") {
        world.correct({".>R"}, {".<R"});
        world.accept();
        CHECK(world.project.findCard(card)->branches.at(0).conditions.at(0).reference("class") == world.obstacle);
    }
    SECTION("dropped") {
        world.correct({".>R.."}, {".<R.."});
        world.correct({".>..."}, {".<..."});
        world.accept();
        CHECK(world.project.findCard(card)->branches.at(0).conditions.empty());
    }
    CHECK(world.project.findCard(card)->branches.size() == 1);
}

TEST_CASE("Cards are reordered, switched on, or moved to the parent where that is enough") {
    LearningWorld world;
    SECTION("reordered") {
        world.addCard(world.bug, {world.branch({}, {world.move(1)})});
        const Id lower = world.addCard(world.bug, {world.branch({world.at(world.wall, 1)}, {world.move(-1)})});
        world.correct({".>#"}, {">.#"});
        CHECK(changedCards(world.project, world.findings().proposals.at(0)) == std::vector{lower});
        world.accept();
        CHECK(world.project.classAt(world.bug).cards.front().id == lower);
    }
    SECTION("switched on") {
        const Id card = world.addCard(world.bug, {world.branch({}, {world.move(1)})});
        world.project.cardAt(card).enabled = false;
        world.correct({".>."}, {"..>"});
        world.accept();
        CHECK(world.project.findCard(card)->enabled);
    }
    SECTION("moved to the parent") {
        const Id card = world.addCard(world.ant, {world.branch({}, {world.move(1)})});
        world.correct({".>."}, {"..>"});
        world.accept();
        CHECK(world.project.ownerOf(card)->id == world.animal);
    }
}

TEST_CASE("An inherited card is overridden where a brother's example needs it as it is") {
    Walker world(true);
    world.correct({".A*.."}, {"..A.."}, {}, world.ant).shown.actions.pop_back();
    world.correct({".>*.."}, {".>*.."});
    world.accept();
    CHECK(brokenExamplesOf(world.project).empty());
    CHECK(world.conditions().empty());
    CHECK(world.project.classAt(world.bug).groups.at(0).overrides != Id::None);
    CHECK(world.after({">*.", "A*.", ">.."}) == Rows{">*.", ".A.", ".>."});
}

TEST_CASE("A locked parent's card is left alone") {
    Walker world(true);
    world.correct({".>#.."}, {".>#.."});
    for (const Project& proposal : world.findings({.locked = {world.animal}}).proposals) {
        CHECK(proposal.classAt(world.animal) == world.project.classAt(world.animal));
    }
    CHECK(world.findings().proposals.at(0).classAt(world.animal) != world.project.classAt(world.animal));
}

TEST_CASE("Two cards are stopped at once") {
    LearningWorld world;
    world.addCard(world.bug, {world.branch({}, {world.move(1)})});
    world.addCard(world.bug, {world.branch({}, {world.made(Clause::of(kinds::create()).set("class", world.food))})});
    world.correct({".>.."}, {".*>."});
    world.correct({".>#."}, {".>#."});
    world.accept();
    CHECK(world.after({"#<..", ">..."}) == Rows{"#<..", "*>.."});
}

TEST_CASE("Edges, values and pictures are taken for reasons") {
    Walker world;
    SECTION("an edge") {
        world.correct({"....>"}, {"....<"});
        world.accept();
        CHECK(world.after({"<...."}) == Rows{">...."});
        CHECK(world.after({".<..."}) == Rows{"<...."});
    }
    SECTION("a value") {
        const Id energy = world.project.newId();
        world.project.classAt(world.bug).attributes.push_back({energy, "energy", std::int64_t{5}});
        world.correct({"..>.."}, {"...>."});
        world.correct({"..>..."}, {"..>..."}).situation.characters[0].settings = {{energy, "0"}};
        world.project.classAt(world.bug).examples[0].situation.characters[0].settings = {{energy, "3"}};
        world.accept();
        CHECK(world.conditions().at(0).reference("variable") == energy);
    }
    SECTION("a neighbour's picture") {
        const Id red = edits::addPicture(world.project, {.name = "red", .bytes = Shared(std::string("<svg/>"))});
        world.correct({"..>.", "..B."}, {"...>", "..B."});
        world.correct({".>..", ".B.."}, {".>..", ".B.."}).situation.characters[1].picture = red;
        world.accept();
        CHECK(world.conditions().at(1).reference("picture") == red);
    }
}

TEST_CASE("A hint picks among reasons that fit equally") {
    Walker world;
    Example& correction = world.correct({".*..", ".>#."}, {".*..", ".>#."});
    correction.shown.conditions.push_back(world.at(world.food, 0, -1));
    world.accept();
    CHECK(world.conditions().at(0).reference("class") == world.food);
}

TEST_CASE("Where proposals differ, a question tells them apart, and its answer decides") {
    Walker world;
    world.correct({".....", ".>#..", "....."}, {".....", ".>#..", "....."});
    const Findings findings = world.findings();
    CHECK(findings.proposals.size() == 3);
    CHECK(findings.proposals == world.findings().proposals);
    REQUIRE(findings.question.size() == 2);
    CHECK(findings.question[0].situation.characters.at(1).type == world.rock);
    CHECK(holdsIn(findings.proposals[0], findings.question[0]));
    CHECK_FALSE(holdsIn(findings.proposals[0], findings.question[1]));
    remember(world.project, findings.question[1]);
    world.accept();
    CHECK(world.conditions().at(0).reference("class") == world.obstacle);
}

TEST_CASE("Examples that disagree are named, and can be made to mean sometimes") {
    Walker world;
    world.correct({".>#.."}, {".>#.."});
    world.accept();
    world.correct({".......", "..>....", "......."}, {".......", "..^....", "......."});
    const Findings findings = world.findings();
    CHECK(findings.proposals.empty());
    CHECK(findings.contradiction.value().earlier.index == 0);
    CHECK(findings.contradiction.value().later.index == 2);

    for (const std::size_t index : {0U, 2U}) {
        world.project.classAt(world.bug).examples[index].kind = Example::Kind::Sometimes;
    }
    world.accept();
    std::set<Rows> open;
    std::set<Rows> blocked;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        open.insert(world.after({".>.."}, {}, seed));
        blocked.insert(world.after({".>#."}, {}, seed));
    }
    CHECK(open == std::set<Rows>{{"..>."}, {".^.."}});
    CHECK(blocked == std::set<Rows>{{".>#."}});
}

TEST_CASE("A correction is judged with the luck of its moment, so a card of chance is left alone") {
    Walker world;
    const Id wander = world.addCard(
        world.bug, {world.branch({world.made(Clause::of(kinds::chance()).set("percent", 1.0))}, {world.turn(90)})});
    const Card before = world.project.cardAt(wander);
    world.correct({".>#.."}, {".>#.."}).situation.luck = Situation::Luck{7, 3, 2};
    world.accept();
    CHECK(world.project.cardAt(wander) == before);
    CHECK(world.conditions().size() == 1);
}

TEST_CASE("What others do by their own rules is not put down to the learner") {
    LearningWorld world;
    world.addCard(world.ant, {world.branch({}, {world.move(1)})});
    const Example& example = world.correct({">B..", "A..."}, {".>B.", ".A.."});
    CHECK(example.shown.actions.size() == 2);
    CHECK(example.shown.conditions.at(0).reference("class") == world.box);
}

TEST_CASE("Examples are saved, checked, and mended with their project") {
    Walker world;
    world.correct({".>#.*"}, {".>#.*"}, "Space").situation.luck = Situation::Luck{4'000'000'000, 12, 3};
    CHECK(brokenExamplesOf(world.project) == std::set<ExampleRef>{{world.bug, 1}});
    world.accept();
    CHECK(brokenExamplesOf(world.project).empty());
    CHECK(std::get<Project>(readXml(writeXml(world.project).value()).value()) == world.project);

    const auto examplesAfter = [&](const std::function<void(Project&)>& edit) {
        Project edited = world.project;
        edit(edited);
        mend(edited, world.project);
        forgetOutdatedDemonstrations(edited, world.project);
        CHECK_NOTHROW(expectationsOf(edited));
        CHECK(readXml(writeXml(edited).value()).has_value());
        return edited.classAt(world.bug).examples.size();
    };
    CHECK(examplesAfter([&](Project& project) { edits::deleteClass(project, world.food); }) == 2);
    CHECK(examplesAfter([&](Project& project) { edits::deleteClass(project, world.wall); }) == 1);
    CHECK(examplesAfter([&](Project& project) { edits::deleteCard(project, world.card); }) == 1);
    CHECK(examplesAfter([&](Project& project) { project.cardAt(world.card).branches[0].actions[0].set("x", 60.0); }) ==
          1);
    CHECK(examplesAfter([&](Project& project) { project.cardAt(world.card).enabled = false; }) == 2);
}
