#include "asmobj/support/limits.h"
#include "interpreter/evaluate/evaluator.h"
#include "interpreter/start.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <set>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

Expression withId(Expression expression, Id id) {
    expression.id = id;
    return expression;
}

/// Solid walkers that turn at random, eat, breed and write texts, on a wrapping square of cells.
Sketch pasture(int side) {
    Sketch sketch(Edges::Wrap);
    sketch.environment.scenes.front().columns = side;
    sketch.environment.scenes.front().rows = side;
    sketch.environment.variables.push_back({.name = "total", .initial = 0.0});
    const Expression quarter = call("multiply", {number(90), call("randomInteger", {number(0), number(3)})});
    const Rule sow = create(
        "g", "Grass", block({update(location("g", "posX"), own("posX")), update(location("g", "posY"), own("posY"))}));
    sketch.defineSolid("Sheep", block({whenAhead("Grass", {build::remove("x"), score(), forward()}),
                                       firing({update(own("rotation"), quarter), forward()}),
                                       conditional(call("chance", {number(0.3)}), sow),
                                       firing({add(worldVariable("total"), call("random")),
                                               update(own("note"), call("concat", {text("#"), call("random")}))})}));
    sketch.define("Grass");
    for (int i = 0; i < side * side; ++i) {
        sketch.place(i % 2 == 0 ? "Sheep" : "Grass", cell(i % side, i / side));
    }
    return sketch;
}

/// An Actor that turns a quarter each step, and shows "left" while it faces that way.
Sketch turningActor() {
    Sketch sketch = solo(add(own("rotation"), number(90)));
    sketch.environment.pictures = {{Id{1}, "plain"}, {Id{2}, "left"}, {Id{3}, "angry"}};
    sketch.environment.classes.back().picture = "plain";
    sketch.environment.classes.back().imageRule =
        conditional(equals(own("rotation"), 180), update(own("image"), text("left")));
    return sketch;
}

std::string pictureOf(const Trial& trial, AgentId id, double cameraRotation = 0) {
    Evaluator evaluator(*trial.program, trial.state, trial.input, trial.chance);
    const Evaluator::Look look = evaluator.lookOf(trial.agent(id), cameraRotation);
    return trial.state.texts->text(look.picture) + (look.facesAlready ? " as drawn" : "");
}

void fillWithCopies(Trial& trial, std::uint32_t table, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        trial.state.tables[table].append(trial.state.nextId++, trial.program->code[table].defaults);
    }
}

} // namespace

TEST_CASE("A new agent has its class's defaults and first acts in the next step") {
    Sketch sketch = solo(conditional(equals(call("step"), 0),
                                     create("egg", "Egg", update(location("egg", "r"), location("egg", "weight")))));
    sketch.define("Egg", score()).attributes = {{.name = "weight", .initial = 2.5}};
    Trial trial = afterStep(sketch);
    CHECK(trial.value(2, "weight") == "2.5");
    CHECK(trial.value(2, "r") == "2.5");
    CHECK(trial.position(2) == Point{0, 0});
    CHECK(trial.worldValue() == "0");
    CHECK(trial.advance().worldValue() == "1");
}

TEST_CASE("New agents get ids in the order of their creators' ids whatever the ranks") {
    const auto lay = [](double order) {
        return create("egg", "Egg", block({update(location("egg", "n"), own("n")), set("egg", "r", order)}));
    };
    Sketch sketch;
    sketch.define("Hen", block({firing({lay(1)}), firing({lay(2)})}));
    sketch.define("Duck", {}, "Hen");
    sketch.define("Egg");
    sketch.place("Duck", cell(0, 0), 0, 1);
    sketch.place("Hen", cell(0, 0), 0, 2);
    const Trial trial = afterStep(sketch, GENERATE(range(1, 7)));
    Words eggs;
    for (AgentId id = 3; id <= 6; ++id) {
        eggs.push_back(trial.value(id, "n") + trial.value(id, "r"));
    }
    CHECK(eggs == Words{"11", "12", "21", "22"});
}

TEST_CASE("Ids are never reused") {
    Trial trial(solo(block({build::remove("this"), createAt("Actor", cell(0, 0))})));
    CHECK(trial.advance(3).state.agentCount() == 1);
    CHECK(trial.has(4));
}

TEST_CASE("Removing some agents leaves the others as they were") {
    Sketch sketch;
    sketch.define("Actor",
                  conditional(equals(call("modulo", {own("n"), number(3)}), 0), forward(), build::remove("this")));
    for (int n = 1; n <= 9; ++n) {
        sketch.place("Actor", cell(0, n), 0, n);
    }
    const Trial trial = afterStep(sketch);
    CHECK(trial.state.agentCount() == 3);
    for (const int n : {3, 6, 9}) {
        CHECK(trial.position(n) == cell(1, n));
        CHECK(trial.value(n, "n") == std::to_string(n));
    }
}

TEST_CASE("A step reports how many agents ran a rule") {
    Sketch sketch = solo(score());
    sketch.define("Rock");
    sketch.place("Rock", cell(0, 0));
    sketch.place("Actor", cell(0, 0));
    Trial trial(sketch);
    CHECK(step(*trial.program, trial.state, {}, trial.chance).value() == 2);
}

TEST_CASE("The initial state runs after the placements and may put solids anywhere") {
    Sketch sketch;
    sketch.defineSolid("Crate");
    sketch.place("Crate", cell(1, 1), -90, 4);
    sketch.environment.initialState = block({createAt("Crate", cell(1, 1)), createAt("Crate", cell(-1, 0)),
                                             choose("x", "Crate", update(worldVariable("score"), location("x", "n")))});
    CHECK(Trial(sketch).dump() == "step 0 next 4 running score=4\n"
                                  "1 Crate 45 45 270  4 0 \n"
                                  "2 Crate 45 45 0  0 0 \n"
                                  "3 Crate -15 15 0  0 0 ");
}

TEST_CASE("A fault in the initial state is reported at step 0") {
    const auto failureOf = [](const Rule& rule) {
        Sketch sketch;
        sketch.environment.initialState = rule;
        return start(*compile(sketch.environment).value(), SeededChance(1)).error().arguments;
    };
    const std::string here = "InitialState";
    CHECK(failureOf(block({update(worldVariable("score"), number(1)), update(worldVariable("score"), number(2))})) ==
          Words{"0", "score", "1", here, here, "2", here, here});
    CHECK(failureOf(add(worldVariable("score"), call("quotient", {number(1), number(0)}))) ==
          Words{"0", here, here, "quotient"});
    CHECK(failureOf(block({score(limits::wholeNumber), score(1)})) == Words{"0", here, here, "AddRule"});
}

TEST_CASE("A run starts in the scene asked for or in an open one") {
    Sketch sketch = solo({});
    sketch.environment.scenes.push_back({.name = "Pond", .columns = 3, .rows = 2, .edges = Edges::Wrap});
    const ProgramPtr program = compile(sketch.environment).value();
    const SeededChance chance(1);
    CHECK(start(*program, chance, 0).value().agentCount() == 1);
    CHECK(start(*program, chance, 1).value().space == Space{30, 3, 2, Edges::Wrap});
    CHECK(start(*program, chance, 2).error().problem == Problem::UnknownScene);
    CHECK(start(*compile({}).value(), chance).value().space.edges == Edges::Open);
}

TEST_CASE("A run carries over to an edited program by id") {
    Sketch before = turningActor();
    ClassDefinition& actor = before.environment.classes.back();
    actor.id = Id{10};
    actor.attributes = {{Id{11}, "lives", std::int64_t{0}}, {Id{12}, "mood", std::int64_t{0}}};
    actor.rule =
        block({set("this", "lives", 7), set("this", "mood", 1), score(3), forward(),
               update(own("note"), call("concat", {text("at "), call("step")})), update(own("image"), text("angry"))});
    before.define("Gone");
    before.place("Gone", cell(0, 0));
    const Trial old = afterStep(before);

    Sketch after;
    after.environment.pictures = {{Id{3}, "cross"}};
    after.define("Extra");
    ClassDefinition& hero = after.define("Hero", score());
    hero.id = Id{10};
    hero.attributes = {{Id{13}, "age", std::int64_t{5}}, {Id{12}, "mood", false}, {Id{11}, "hearts", std::int64_t{0}}};
    Trial next(after);
    next.state = carryOver(*old.program, old.state, *next.program);
    CHECK(next.advance().dump() == "step 2 next 3 running score=4\n1 Hero 195 165 0 cross 0 0 at 0 5 false 7");
}

TEST_CASE("The image rule shows a turn in the same frame and proposes no firing") {
    Trial trial(turningActor());
    CHECK(pictureOf(trial.advance(), 1) == "plain");
    CHECK(pictureOf(trial.advance(), 1) == "left as drawn");
    CHECK(trial.trace.size() == 1);
    CHECK(trial.value(1, "image").empty());
    CHECK(pictureOf(trial.advance(), 1) == "plain");
}

TEST_CASE("The image rule sees rotation relative to the camera") {
    const Trial trial = afterStep(turningActor());
    CHECK(pictureOf(trial, 1, 270) == "left as drawn");
    CHECK(pictureOf(trial, 1, 90) == "plain");
}

TEST_CASE("A demonstrated picture beats the image rule until it is cleared") {
    Sketch sketch = turningActor();
    sketch.environment.classes.back().rule =
        block({set("this", "rotation", 180),
               update(own("image"), call("if", {equals(call("step"), 0), text("angry"), text("")}))});
    Trial trial(sketch);
    CHECK(pictureOf(trial.advance(), 1) == "angry");
    CHECK(pictureOf(trial.advance(), 1) == "left as drawn");
}

TEST_CASE("A subclass inherits the image rule unless it has a picture of its own") {
    Sketch sketch = turningActor();
    sketch.define("Twin", {}, "Actor");
    sketch.define("Cousin", {}, "Actor").picture = "angry";
    sketch.place("Twin", cell(0, 0), 180);
    sketch.place("Cousin", cell(0, 0), 180);
    const Trial trial(sketch);
    CHECK(pictureOf(trial, 2) == "left as drawn");
    CHECK(pictureOf(trial, 3) == "angry");
}

TEST_CASE("A trace lists firings by rank with their rules and targets") {
    Sketch sketch = solo(block({labelled(whenAhead("Ghost", {forward(), set("x", "n", 1), score()}), "Scare", Id{4}),
                                labelled(conditional(constant(false), score()), "Never", Id{5}),
                                labelled(firing({moveBy("this", {0, 30})}), "Sink", Id{6})}));
    sketch.define("Ghost", labelled(firing({moveBy("this", {0, 300})}), "Flee", Id{7}));
    sketch.place("Ghost", cell(6, 5));
    const Trial trial = afterStep(sketch, GENERATE(range(1, 7)));
    REQUIRE(trial.trace.size() == 3);
    const bool actorFirst = trial.chance.unit({0, 1}) < trial.chance.unit({0, 2});
    const FiringRecord& scare = trial.trace[actorFirst ? 0 : 1];
    const FiringRecord& sink = trial.trace[actorFirst ? 1 : 2];
    const FiringRecord& flee = trial.trace[actorFirst ? 2 : 0];
    CHECK((scare.actor == 1 && scare.rule == Id{4} && scare.verdict == Verdict::Taken));
    CHECK(scare.targets == std::vector<AgentId>{1, 2});
    CHECK((sink.rule == Id{6} && sink.verdict == Verdict::Clashed && sink.rivalActor == 1 && sink.rivalRule == Id{4}));
    CHECK((flee.actor == 2 && flee.rule == Id{7} && flee.verdict == Verdict::HitEdge && flee.rivalActor == 0));
}

TEST_CASE("A run-time error names the agent and the rule it inherited") {
    Rule rule = choose("x", "Ghost", conditional(no(ahead("x")), set("x", "n", 1)));
    rule.rules[0].rules[0].source = {{12, 3}};
    const bool hasLabel = GENERATE(true, false);
    Sketch sketch;
    sketch.define("Ghost", hasLabel ? labelled(rule, "Haunt") : rule);
    sketch.define("Blinky", {}, "Ghost");
    sketch.define("Rock");
    sketch.place("Rock", cell(0, 0));
    sketch.place("Blinky", cell(5, 5));
    const Diagnostic error = Trial(sketch).failure();
    CHECK(error.problem == Problem::NobodyThere);
    CHECK(error.arguments == Words{"1", "Blinky 2", hasLabel ? "Haunt" : "Ghost:12", ""});
    CHECK(error.position.line == (hasLabel ? 0 : 12));
}

TEST_CASE("An agent that is being created has no id or place to look from yet") {
    const Rule rule = create("egg", "Actor", update(own("n"), call("idOf", {variable("egg")})));
    CHECK(Trial(solo(rule)).failure().problem == Problem::NobodyThere);
}

TEST_CASE("An addition that overflows stops the step") {
    Trial counting(solo(labelled(block({score(limits::wholeNumber), forward()}), "Count")));
    CHECK(counting.advance().worldValue() == "9007199254740991");
    CHECK(counting.failure().arguments == Words{"2", "Actor 1", "Count", "AddRule"});

    Sketch sketch(Edges::Open);
    sketch.defineSolid("Actor", firing({slideBy("this", {1e308, 0}), slideBy("this", {1e308, 0})}));
    sketch.place("Actor", cell(0, 0));
    CHECK(Trial(sketch).failure().problem == Problem::NotANumber);
}

TEST_CASE("A draw is the documented function of seed and step and agent and place") {
    // Worked out from the formula in docs/semantics.md by a separate program.
    CHECK(SeededChance(1).unit({0, 1, 0, 0}) == 1997266425984839 * 0x1p-53);
    CHECK(SeededChance(2026).unit({7, 3, 42, 1}) == 7608446387201547 * 0x1p-53);

    const Expression first = call("random");
    Sketch sketch = solo(block({update(own("r"), withId(call("random"), Id{42})),
                                update(own("note"), call("concat", {first, text(" "), first}))}));
    Trial trial(sketch, 9);
    const auto drawn = [&](std::uint64_t place) { return toText(trial.chance.unit({2, 1, place})); };
    CHECK(trial.advance(3).value(1, "r") == drawn(42));
    CHECK(trial.value(1, "note") == drawn(0x1'0000'0001) + " " + drawn(0x1'0000'0002));
}

TEST_CASE("The source of chance can be replaced") {
    struct Lucky : Chance {
        [[nodiscard]] double unit(const Draw& /*draw*/) const override { return 0.999; }
    };
    Trial trial(solo(update(own("n"), call("randomInteger", {number(1), number(6)}))));
    REQUIRE(step(*trial.program, trial.state, {}, Lucky()));
    CHECK(trial.value(1, "n") == "6");
}

TEST_CASE("A seed fixes a run whether it is traced or resumed from a copy") {
    const Sketch sketch = pasture(8);
    const std::string traced = Trial(sketch, 5).advance(20).dump();
    CHECK(Trial(sketch, 6).advance(20).dump() != traced);

    Trial trial(sketch, 5);
    const State halfway = trial.advance(10).state;
    trial.advance(7).state = halfway;
    for (int i = 0; i < 10; ++i) {
        REQUIRE(step(*trial.program, trial.state, {}, trial.chance));
    }
    CHECK(trial.dump() == traced);
}

TEST_CASE("Any number of threads gives the same states") {
    const Sketch sketch = pasture(100);
    const auto runOn = [&](unsigned threads) {
        Trial trial(sketch);
        trial.options.threads = threads;
        REQUIRE(trial.advance(6).worldValue() != "0");
        return trial.dump();
    };
    const std::string alone = runOn(1);
    for (const unsigned threads : {2U, 3U, 0U}) {
        CAPTURE(threads);
        CHECK((runOn(threads) == alone));
    }
}

TEST_CASE("Any number of threads gives the same error") {
    const Expression isLate = call("greater", {call("idOf", {variable("this")}), number(2000)});
    Trial trial(solo(conditional(isLate, update(own("r"), call("sqrt", {number(-1)})))));
    fillWithCopies(trial, 1, 7000);
    trial.options.threads = GENERATE(1, 2, 4);
    CHECK(trial.failure().arguments.at(1) == "Actor 2001");
}

TEST_CASE("Texts that nothing holds are let go and the rest are kept") {
    Sketch sketch = solo(update(own("note"), call("concat", {text("step "), call("step")})));
    sketch.environment.variables.push_back({.name = "title", .initial = std::string()});
    sketch.environment.initialState = update(worldVariable("title"), call("concat", {text("level "), number(1)}));
    Trial trial(sketch);
    Trial early = trial.advance(2);
    CHECK(trial.advance(20'000).state.texts->size() < 5000);
    CHECK(trial.value(1, "note") == "step 20001");
    CHECK(trial.worldValue("title") == "level 1");
    CHECK(early.value(1, "note") == "step 1");
}

TEST_CASE("The population may reach its limit and turn over there but not pass it") {
    const Rule turnOver = block({createAt("Actor", cell(0, 0)), build::remove("this")});
    Sketch sketch =
        solo(labelled(conditional(equals(call("step"), 1), turnOver, createAt("Rock", cell(0, 0))), "Breed"));
    sketch.define("Rock");
    Trial trial(sketch);
    fillWithCopies(trial, 2, limits::agents - 2);
    CHECK(trial.advance().state.agentCount() == limits::agents);
    CHECK(trial.advance().state.agentCount() == limits::agents);
    const Diagnostic error = step(*trial.program, trial.state, {}, trial.chance).error();
    CHECK(error.problem == Problem::TooManyAgents);
    CHECK(error.arguments == Words{"3", "Actor 2000001", "Breed", "2000000"});
    CHECK(trial.state.agentCount() == limits::agents);
}

TEST_CASE("An agent may search up to its limit in every step") {
    // A search costs one try, and one more for each candidate.
    constexpr std::size_t rocks = 4999;
    Rule searches = block(std::vector(limits::searchWork / (rocks + 1), choose("x", "Rock", score())));
    const auto trialOf = [&] {
        Sketch sketch = solo(searches);
        sketch.define("Rock");
        sketch.define("Unicorn");
        Trial trial(sketch);
        fillWithCopies(trial, 2, rocks);
        return trial;
    };
    CHECK(trialOf().advance(2).worldValue() == "2000");
    searches.rules.push_back(choose("x", "Unicorn", score()));
    CHECK(trialOf().failure().problem == Problem::TooMuchSearching);
}

TEST_CASE("A condition may hold searches up to its limit") {
    const auto searching = [](std::size_t count) {
        Sketch sketch = solo(choose("x", "Rock", conditional(allOf(std::vector(count, ahead("x"))), score())));
        sketch.define("Rock");
        sketch.place("Rock", cell(6, 5));
        return sketch;
    };
    CHECK(afterStep(searching(limits::searches - 1)).worldValue() == "1");
    CHECK(refusalOf(searching(limits::searches)).value().problem == Problem::TooManySearches);
}

TEST_CASE("The spatial index finds what brute force finds") {
    const Space space{30, 12, 7, GENERATE(Edges::Block, Edges::Wrap, Edges::Open)};
    const SeededChance chance(GENERATE(1, 2));
    std::uint64_t draws = 0;
    const auto random = [&](double high) { return chance.unit({++draws}) * high; };
    const auto somewhere = [&] { return space.wrapped({random(500) - 70, random(350) - 70}); };

    Table table(slot::firstOwn, space);
    std::size_t found = 0;
    for (AgentId round = 1; round <= 1200; ++round) {
        const auto row = static_cast<std::uint32_t>(random(table.size()));
        const double action = random(1);
        if (table.size() == 0 || action < (round < 700 ? 0.5 : 0.1)) {
            const Point at = somewhere();
            table.append(round, std::array{at.x, at.y, 0.0, 0.0});
        } else if (action < 0.7) {
            table.moveTo(row, somewhere());
        } else {
            table.swapRemove(row);
        }

        const Box box = Box::around(somewhere(), {random(150), random(150)});
        const auto isInside = [&](std::uint32_t each) {
            const Point at = box.centre() + space.offset(box.centre(), table.position(each));
            return box.contains(at);
        };
        std::set<std::uint32_t> near;
        table.forEachNear(box, [&](std::uint32_t each) { near.insert(each); });
        bool complete = near.empty() || *near.rbegin() < table.size();
        for (std::uint32_t each = 0; each < table.size(); ++each) {
            found += isInside(each) ? 1 : 0;
            complete = complete && (!isInside(each) || near.contains(each));
        }
        REQUIRE(complete);
    }
    CHECK(found > 1000);
}
