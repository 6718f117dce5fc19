#include "asmobj/support/limits.h"
#include "asmobj/xml/formats.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

namespace {

Rule become(std::string_view className) {
    return command("Become", {{"who", variable("this")}, {"class", text(className)}});
}

Rule spread(const std::string& scent) {
    return command(
        "Spread",
        {{"who", variable("this")}, {"scent", text(scent)}, {"reach", number(3)}, {"around", text("VisibleClass")}});
}

} // namespace

TEST_CASE("One after another each agent sees what the one before did") {
    Sketch sketch;
    sketch.define("Actor", update(worldVariable("score"), call("add", {worldVariable("score"), number(1)})));
    for (int column = 0; column < 10; ++column) {
        sketch.place("Actor", cell(column, 0));
    }
    CHECK(afterStep(sketch).worldValue() == "1");
    sketch.environment.scenes[0].scheduler = Scheduler::Sequential;
    CHECK(afterStep(sketch).worldValue() == "10");
}

TEST_CASE("One after another an agent that was removed has no turn") {
    Sketch sketch;
    sketch.environment.scenes[0].scheduler = Scheduler::Sequential;
    sketch.define("Actor", choose("x", "Actor", firing({build::remove("x"), score()})));
    for (int column = 0; column < 10; ++column) {
        sketch.place("Actor", cell(column, 0));
    }
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Trial trial = afterStep(sketch, seed);
        CHECK(trial.state.agentCount() >= 1);
        CHECK(std::stoul(trial.worldValue()) == 10 - trial.state.agentCount());
    }
}

TEST_CASE("The random scheduler runs its share") {
    Sketch sketch = solo(score());
    sketch.environment.scenes[0].scheduler = Scheduler::Random;
    sketch.environment.scenes[0].share = 30;
    CHECK(std::stoi(Trial(sketch).advance(2000).worldValue()) == Approx(600).margin(70));
}

TEST_CASE("A step that fails half way leaves the state as it was") {
    Sketch sketch = solo(score());
    sketch.environment.sceneRules = {
        {sketch.environment.scenes[0].name, conditional(equals(call("divide", {number(1), number(0)}), 1), score())}};
    CHECK(Trial(sketch).failure().arguments.at(1) == "Director");
}

TEST_CASE("A method has variables of its own and is looked up on the running agent") {
    Sketch sketch;
    sketch.define("Thing");
    sketch.define("Base", choose("x", "Thing", conditional(ahead("x"), block({callMethod("m"), set("x", "n", 7)}))))
        .methods = {{"m", choose("y", "Thing", conditional(no(ahead("y")), score(1000), score(1)))}};
    sketch.define("Sub", {}, "Base").methods = {{"m", block({score(10), callMethod("m", true)})}};
    sketch.place("Sub", cell(1, 1));
    const AgentId thing = sketch.place("Thing", cell(2, 1));
    const Trial trial = afterStep(sketch);
    CHECK(trial.worldValue() == "11");
    CHECK(trial.value(thing, "n") == "7");

    sketch.environment.classes.back().methods = {{"other", callMethod("other", true)}};
    CHECK(refusalOf(sketch).value().problem == Problem::UnknownMethod);
}

TEST_CASE("A method that calls itself stops the run on any thread") {
    Sketch sketch;
    sketch.define("Actor", callMethod("m")).methods = {
        {"m", labelled(block({callMethod("m"), callMethod("m")}), "again")}};
    for (int count = 0; count < 5000; ++count) {
        sketch.place("Actor", cell(1, 1));
    }
    const Diagnostic cause = Trial(sketch).failure();
    CHECK(cause.problem == Problem::RunawayCalls);
    CHECK(cause.arguments == Words{"1", "Actor 1", "again", "m"});
}

TEST_CASE("Becoming keeps the id and shared values and needs room") {
    Sketch sketch;
    sketch.define("Egg", become("Hen"));
    sketch.defineSolid("Hen");
    const AgentId free = sketch.place("Egg", cell(1, 1), 90, 4);
    const AgentId covered = sketch.place("Egg", cell(3, 3));
    sketch.place("Hen", cell(3, 3));
    const Trial trial = afterStep(sketch);
    CHECK(trial.program->classes[trial.agent(free).table].name == "Hen");
    CHECK(trial.value(free, "n") == "4");
    CHECK(trial.value(free, "rotation") == "90");
    CHECK(trial.verdicts(covered) == Verdicts{Verdict::HitSolid});
}

TEST_CASE("A scent fades and there is a limit to their number") {
    Sketch sketch = solo(
        block({firing({conditional(equals(call("step"), 0), spread("s"))}),
               firing({update(own("n"), external("ScentAt", {{"who", variable("this")}, {"scent", text("s")}}))})}));
    Trial trial(sketch);
    CHECK(trial.advance(2).value(1, "n") == "3");
    CHECK(trial.advance(2).value(1, "n") == "1");

    std::vector<Rule> rules;
    while (rules.size() < limits::cellValues) {
        rules.push_back(spread(std::to_string(rules.size())));
    }
    CHECK_FALSE(refusalOf(solo(block(rules))));
    rules.push_back(spread("one more"));
    CHECK(refusalOf(solo(block(rules))).value().problem == Problem::TooManyCellValues);
}

TEST_CASE("Methods and selections and commands survive writing and reading") {
    Sketch sketch =
        solo(select(Selection::Turns, {callMethod("m"), forAll("x", "Actor", constant(true), become("Actor"))}));
    sketch.environment.classes.back().methods = {{"m", callMethod("m", true)}};
    sketch.environment.director = command("RestartScene", {});
    sketch.environment.sceneRules = {{"Scene", score()}};
    sketch.environment.sounds = {{.name = "beep", .bytes = Shared<std::string>("RIFF")}};
    CHECK(std::get<Environment>(readXml(writeXml(sketch.environment).value()).value()) == sketch.environment);
}
