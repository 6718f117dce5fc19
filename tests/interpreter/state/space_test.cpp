#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

namespace {

constexpr double hair = 1.0 / 1024;
constexpr Box nextCell{{15, -15}, {45, 15}};

/// Whether a condition on a Thing `x` holds for a Watcher.
bool holds(const Expression& condition, Point watcher, double rotation, const std::vector<Point>& things,
           Edges edges = Edges::Block) {
    Sketch sketch(edges);
    sketch.define("Watcher", choose("x", "Thing", conditional(condition, score())));
    sketch.define("Thing");
    sketch.place("Watcher", watcher, rotation);
    for (const Point position : things) {
        sketch.place("Thing", position);
    }
    return afterStep(sketch).worldValue() == "1";
}

bool finds(const Expression& condition, double rotation, Point offset) {
    return holds(condition, cell(5, 5), rotation, {cell(5, 5) + offset});
}

} // namespace

TEST_CASE("Forward follows the rotation, counterclockwise from the right") {
    const double diagonal = 21722 * hair;
    const auto [rotation, move] = GENERATE_COPY(table<double, Point>(
        {{0, {30, 0}}, {90, {0, -30}}, {180, {-30, 0}}, {270, {0, 30}}, {45, {diagonal, -diagonal}}}));
    Sketch sketch;
    sketch.define("Actor", forward());
    sketch.place("Actor", cell(5, 5), rotation);
    CHECK(afterStep(sketch).position(1) == cell(5, 5) + move);
}

TEST_CASE("Walking round a polygon for a long time does not drift") {
    const double turn = GENERATE(45, 30, 10, 1);
    Trial trial(solo(firing({forward(), add(own("rotation"), number(turn))}), Edges::Open));
    CHECK(trial.advance(720).position(1) == cell(5, 5));
}

TEST_CASE("An area holds its low sides and not its high sides, at every facing") {
    const double rotation = GENERATE(0, 90, 180, 270, 45, 135, 225, 315);
    const auto [local, inside] = GENERATE(table<Point, bool>({
        {{30, 0}, true},
        {{15, 0}, true},
        {{15 - hair, 0}, false},
        {{45 - hair, 0}, true},
        {{45, 0}, false},
        {{30, -15}, true},
        {{30, -15 - hair}, false},
        {{30, 15 - hair}, true},
        {{30, 15}, false},
        {{15, -15}, true},
        {{-30, 0}, false},
    }));
    CAPTURE(rotation, local);
    // At other angles, an area of just one cell stands for a whole cell of the grid, so this one is half as large.
    const double scale = std::fmod(rotation, 90) == 0 ? 1 : 0.5;
    const Point inward = Point{std::remainder(local.x, 1), std::remainder(local.y, 1)} * (1 - scale);
    const Expression next = area("x", {nextCell.low * scale, nextCell.high * scale});
    CHECK(finds(next, rotation, Rotation(rotation).apply(local * scale + inward)) == inside);
}

TEST_CASE("An area in the world's frame does not turn") {
    CHECK(finds(area("x", nextCell, "centre", false), 90, {30, 0}));
    CHECK_FALSE(finds(area("x", nextCell, "centre", false), 90, {0, -30}));
}

TEST_CASE("Touching needs an overlap of more than zero") {
    const double rotation = GENERATE(0, 90, 180, 270);
    const auto touches = [&](Point local) { return finds(ahead("x", "touching"), rotation, project(local, rotation)); };
    CHECK(touches({60 - hair, 0}));
    CHECK_FALSE(touches({60, 0}));
    CHECK(touches({30, -30 + hair}));
    CHECK_FALSE(touches({30, -30}));
}

TEST_CASE("A slanted area touches what it overlaps, not all that its upright box does") {
    const Expression beam = area("x", {{0, -1}, {120, 1}}, "touching");
    CHECK(finds(beam, 45, {60, -60}));
    CHECK(finds(beam, 45, {75, -50}));
    CHECK_FALSE(finds(beam, 45, {80, -10}));
}

TEST_CASE("A body look-ahead asks whether the upright bounds would touch at the destination") {
    const Point destination = project({30, 0}, 45);
    CHECK(finds(ahead("x", "body"), 45, destination + Point{30 - hair, 30 - hair}));
    CHECK_FALSE(finds(ahead("x", "body"), 45, destination + Point{30, 0}));
}

TEST_CASE("An area with no width or height holds nobody") {
    const std::string match = GENERATE("centre", "touching");
    CHECK_FALSE(finds(area("x", {{30, -15}, {30, 15}}, match), 0, {30, 0}));
    CHECK_FALSE(finds(area("x", {{35, -15}, {25, 15}}, match), 0, {30, 0}));
}

TEST_CASE("An edge blocks, wraps or removes who leaves") {
    const auto [move, wrapped] = GENERATE(table<Point, Point>(
        {{{150, 0}, cell(0, 5)}, {{-180, 0}, cell(9, 5)}, {{0, 135}, {165, 0}}, {{0, -780}, cell(5, 9)}}));
    const Rule rule = firing({GENERATE(true, false) ? moveBy("this", move) : slideBy("this", move), score()});
    const Trial blocked = afterStep(solo(rule, Edges::Block));
    CHECK(blocked.verdicts(1) == Verdicts{Verdict::HitEdge});
    CHECK(blocked.position(1) == cell(5, 5));
    CHECK(blocked.worldValue() == "0");
    CHECK(afterStep(solo(rule, Edges::Wrap)).position(1) == wrapped);
    CHECK(afterStep(solo(rule, Edges::Open)).position(1) == cell(5, 5) + move);
    const Trial removed = afterStep(solo(rule, Edges::Remove));
    CHECK_FALSE(removed.has(1));
    CHECK(removed.worldValue() == "1");
}

TEST_CASE("The top left corner is inside the scene") {
    const Edges edges = GENERATE(Edges::Block, Edges::Remove, Edges::Wrap);
    CHECK(afterStep(solo(moveBy("this", {-165, -165}), edges)).position(1) == Point{0, 0});
}

TEST_CASE("Edges apply to new agents too") {
    const Rule rule = createAt("Actor", cell(10, 0));
    CHECK(afterStep(solo(rule, Edges::Block)).verdicts(1) == Verdicts{Verdict::HitEdge});
    CHECK(afterStep(solo(rule, Edges::Wrap)).position(2) == cell(0, 0));
    CHECK(afterStep(solo(rule, Edges::Remove)).state.agentCount() == 1);
}

TEST_CASE("Edges are tested at the sum of the moves so far") {
    const Trial trial = afterStep(solo(block({firing({slideBy("this", {90, 0})}), firing({moveBy("this", {90, 0})})})));
    CHECK(trial.verdicts(1) == Verdicts{Verdict::Taken, Verdict::HitEdge});
    CHECK(trial.position(1) == cell(8, 5));
}

TEST_CASE("Wholly beyond a blocking edge, both X and no X are false") {
    const auto [corner, rotation] =
        GENERATE(table<Point, double>({{cell(9, 0), 0}, {cell(9, 0), 90}, {cell(0, 9), 180}, {cell(0, 9), 270}}));
    const Expression found = ahead("x", GENERATE("centre", "touching", "body"));
    CHECK_FALSE(holds(found, corner, rotation, {}));
    CHECK_FALSE(holds(no(found), corner, rotation, {}));
    CHECK_FALSE(holds(no(allOf({found, equals(location("x", "n"), 1)})), corner, rotation, {}));
    CHECK(holds(no(found), corner, rotation + 180, {}));
    CHECK(holds(no(found), corner, rotation, {}, Edges::Remove));
    CHECK(holds(no(found), corner, rotation, {}, Edges::Wrap));
}

TEST_CASE("An area partly inside a blocking edge is looked at") {
    CHECK(holds(no(ahead("x")), cell(9, 5) - Point{1, 0}, 0, {}));
    CHECK(holds(no(ahead("x")), cell(9, 0), 45, {}));
}

TEST_CASE("A slanted area past a corner is beyond the edge") {
    CHECK_FALSE(holds(no(area("x", {{30, -60}, {60, 60}})), cell(9, 0), 45, {}));
}

TEST_CASE("One area beyond the edge does not spoil another") {
    const Expression behind = area("x", {{-45, -15}, {-15, 15}});
    CHECK(holds(call("or", {ahead("x"), no(behind)}), cell(9, 5), 0, {}));
    CHECK(holds(call("or", {no(ahead("x")), no(behind)}), cell(9, 5), 0, {}));
}

TEST_CASE("An area sees round wrapping edges") {
    CHECK(holds(ahead("x"), cell(9, 5), 0, {cell(0, 5)}, Edges::Wrap));
    CHECK(holds(ahead("x"), cell(0, 0), 135, {cell(9, 9)}, Edges::Wrap));
    CHECK_FALSE(holds(ahead("x"), cell(9, 5), 0, {cell(0, 5)}, Edges::Remove));
}

TEST_CASE("A character never finds itself, and counts once however the scene wraps") {
    const Box vast{{-1000, -1000}, {1000, 1000}};
    const Expression two = allOf({area("a", vast), area("b", vast), call("notEqual", {variable("a"), variable("b")})});
    Sketch sketch = solo(block({choose("x", "Actor", conditional(area("x", vast), score(1))),
                                choose("a", "Actor", choose("b", "Actor", conditional(two, score(100))))}),
                         Edges::Wrap);
    CHECK(afterStep(sketch).worldValue() == "0");
    sketch.place("Actor", cell(0, 0));
    CHECK(afterStep(sketch).worldValue() == "2");
    sketch.place("Actor", cell(1, 0));
    CHECK(afterStep(sketch).worldValue() == "303");
}

TEST_CASE("A slanted area far larger than a wrapping scene finds everybody") {
    CHECK(holds(area("x", {{-1e6, -1e6}, {1e6, 1e6}}), cell(5, 5), 45, {cell(0, 9)}, Edges::Wrap));
}

TEST_CASE("An area in a crowd finds what a test of every character finds") {
    const Edges edges = GENERATE(Edges::Open, Edges::Wrap);
    const SeededChance chance(GENERATE(1, 2, 3));
    std::uint64_t draws = 0;
    const auto random = [&](double high) { return chance.unit({++draws}) * high; };
    const Box box = Box::around({random(80) - 40, random(80) - 40}, {15 + random(20), 15 + random(20)});
    Sketch sketch(edges);
    sketch.define("Actor", choose("x", "Actor", conditional(area("x", box), set("this", "n", 1))));
    constexpr AgentId crowd = 120;
    for (AgentId id = 1; id <= crowd; ++id) {
        sketch.place("Actor", {random(300), random(300)}, random(360));
    }
    const Trial trial = afterStep(sketch);
    AgentId finders = 0;
    for (AgentId id = 1; id <= crowd; ++id) {
        const Rotation facing(trial.state.value(trial.agent(id), slot::rotation));
        bool expected = false;
        for (AgentId other = 1; other <= crowd; ++other) {
            const Point offset = trial.state.space.offset(trial.position(id), trial.position(other));
            expected = expected || (other != id && box.contains(facing.undo(offset)));
        }
        REQUIRE(trial.value(id, "n") == (expected ? "1" : "0"));
        finders += expected ? 1 : 0;
    }
    CHECK((finders > 0 && finders < crowd));
}
