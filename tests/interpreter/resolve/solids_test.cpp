#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

using enum Verdict;

namespace {

/// A solid Actor, agent 1, in cell (5, 5), and solid Crates that do nothing.
Sketch amongCrates(Rule rule, const std::vector<Point>& crates, Edges edges = Edges::Block) {
    Sketch sketch(edges);
    sketch.defineSolid("Actor", std::move(rule));
    sketch.defineSolid("Crate");
    sketch.place("Actor", cell(5, 5));
    for (const Point position : crates) {
        sketch.place("Crate", position);
    }
    return sketch;
}

Verdict verdictOfMove(Point move, Point crate) {
    return afterStep(amongCrates(moveBy("this", move), {crate})).verdicts(1).at(0);
}

} // namespace

TEST_CASE("A solid may touch another but not overlap it") {
    CHECK(verdictOfMove({30, 0}, cell(6, 5)) == HitSolid);
    CHECK(verdictOfMove({30, 0}, cell(7, 5)) == Taken);
    CHECK(verdictOfMove({30 + 1.0 / 1024, 0}, cell(7, 5)) == HitSolid);
    CHECK(verdictOfMove({30, 0}, cell(6, 6)) == Taken);
    CHECK(verdictOfMove({60, 0}, cell(6, 5)) == Taken);
}

TEST_CASE("Solids that already overlap may go on doing so") {
    CHECK(verdictOfMove({5, 0}, cell(5, 5) + Point{10, 0}) == Taken);
}

TEST_CASE("Only two solids keep each other out, and solidity is inherited") {
    const auto [mover, obstacle, verdict] =
        GENERATE(table<std::string, std::string, Verdict>({{"Ghost", "Wall", Taken},
                                                           {"Knight", "Mist", Taken},
                                                           {"Knight", "Wall", HitSolid},
                                                           {"Knight", "Gate", HitSolid}}));
    Sketch sketch;
    sketch.define("Ghost", forward());
    sketch.defineSolid("Knight", forward());
    sketch.define("Mist");
    sketch.defineSolid("Wall");
    sketch.define("Gate", {}, "Wall").body = Body{.size = {10, 10}};
    sketch.place(mover, cell(0, 0));
    sketch.place(obstacle, cell(1, 0));
    CHECK(afterStep(sketch).verdicts(1) == Verdicts{verdict});
}

TEST_CASE("Of two solids bound for one place, one goes and the other waits") {
    Sketch sketch = amongCrates(forward(), {});
    sketch.place("Actor", cell(7, 5), 180);
    const Trial trial = afterStep(sketch, GENERATE(range(1, 7)));
    REQUIRE(trial.trace.size() == 2);
    CHECK(trial.position(trial.trace[0].actor) == cell(6, 5));
    CHECK(trial.trace[1].verdict == HitSolid);
}

TEST_CASE("A solid never enters the place where another stood, whatever their ranks") {
    Sketch sketch = amongCrates(forward(), {});
    sketch.place("Actor", cell(6, 5));
    const Trial trial = afterStep(sketch, GENERATE(range(1, 7)));
    CHECK(trial.position(1) == cell(5, 5));
    CHECK(trial.position(2) == cell(7, 5));
}

TEST_CASE("A solid that this firing moves counts only at its new place") {
    const Rule push = whenAhead("Crate", {forward(), moveBy("x", {30, 0})});
    const Trial free = afterStep(amongCrates(push, {cell(6, 5)}));
    CHECK(free.position(1) == cell(6, 5));
    CHECK(free.position(2) == cell(7, 5));
    CHECK(afterStep(amongCrates(push, {cell(6, 5), cell(7, 5)})).verdicts(1) == Verdicts{HitSolid});
    const Rule shove = whenAhead("Crate", {forward(), moveBy("x", {10, 0})});
    CHECK(afterStep(amongCrates(shove, {cell(6, 5)})).verdicts(1) == Verdicts{HitSolid});
}

TEST_CASE("A solid that this firing removes does not count") {
    const Trial trial = afterStep(amongCrates(whenAhead("Crate", {forward(), build::remove("x")}), {cell(6, 5)}));
    CHECK(trial.position(1) == cell(6, 5));
    CHECK_FALSE(trial.has(2));
}

TEST_CASE("A solid that has taken another's place can still fall in the same step") {
    const Rule clearing = GENERATE(build::remove("x"), moveBy("x", {30, 0}));
    const Rule rule = block({whenAhead("Crate", {forward(), clearing}), firing({slideBy("this", {0, 10})})});
    CHECK(afterStep(amongCrates(rule, {cell(6, 5)})).position(1) == cell(6, 5) + Point{0, 10});
}

TEST_CASE("A solid that has shrunk beside another still cannot slide into it") {
    Sketch sketch;
    const Rule shrink{.kind = Rule::Kind::Command,
                      .expressions = {external("Become", {{"who", variable("this")}, {"class", text("Crate")}})}};
    const Rule rule = block({firing({shrink, moveBy("this", {30, 0})}), firing({slideBy("this", {20, 0})})});
    sketch.define("Giant", rule).body = Body{.size = {50, 40}, .solid = true};
    sketch.defineSolid("Crate");
    sketch.place("Giant", cell(5, 5));
    sketch.place("Crate", cell(7, 5));
    CHECK(afterStep(sketch).position(1) == cell(6, 5));
}

TEST_CASE("A new solid needs a free place, and then holds it") {
    const auto verdicts = [](std::vector<Rule> rules) {
        return afterStep(amongCrates(block(std::move(rules)), {cell(0, 0)})).verdicts(1);
    };
    const Rule crateAhead = firing({createAt("Crate", cell(6, 5))});
    CHECK(verdicts({firing({createAt("Crate", cell(0, 0))})}) == Verdicts{HitSolid});
    CHECK(verdicts({crateAhead, crateAhead}) == Verdicts{Taken, HitSolid});
    CHECK(verdicts({crateAhead, firing({forward()})}) == Verdicts{Taken, HitSolid});
    CHECK(verdicts({firing({forward()}), crateAhead}) == Verdicts{Taken, HitSolid});
    CHECK(verdicts({firing({forward(), createAt("Crate", cell(5, 5))})}) == Verdicts{Taken});
}

TEST_CASE("A dropped firing holds no place") {
    const Rule blocked = firing({createAt("Crate", cell(6, 5)), createAt("Crate", cell(0, 0))});
    CHECK(afterStep(amongCrates(block({blocked, firing({forward()})}), {cell(0, 0)})).verdicts(1) ==
          Verdicts{HitSolid, Taken});
}

TEST_CASE("An additive move stops at first contact along its path") {
    const auto [move, crate, made] = GENERATE(table<Point, Point, Point>({
        {{0, 45}, cell(5, 7), {0, 30}},
        {{0, 130}, cell(5, 7), {0, 30}},
        {{-100, 0}, cell(2, 5), {-60, 0}},
        {{50, 50}, cell(7, 7), {30, 30}},
        {{7, 0}, cell(6, 5), {0, 0}},
        {{20, 0}, cell(5, 6), {20, 0}},
        {{0, -20}, cell(5, 6), {0, -20}},
    }));
    const Trial trial = afterStep(amongCrates(slideBy("this", move), {crate}));
    CHECK(trial.position(1) == cell(5, 5) + made);
    CHECK(trial.verdicts(1) == Verdicts{Taken});
}

TEST_CASE("A falling solid lands exactly, and then walks along the floor") {
    const Rule rule = block({firing({slideBy("this", {0, 7})}), firing({moveBy("this", {-3, 0})})});
    Trial trial(amongCrates(rule, {cell(3, 7), cell(4, 7), cell(5, 7)}));
    CHECK(trial.advance(10).position(1) == cell(4, 6));
}

TEST_CASE("Solids that one firing slides together do not stop each other") {
    const Rule self = slideBy("this", {30, 0});
    const Rule crate = slideBy("x", {30, 0});
    const Rule push = GENERATE_COPY(whenAhead("Crate", {self, crate}), whenAhead("Crate", {crate, self}));
    const Trial free = afterStep(amongCrates(push, {cell(6, 5)}));
    CHECK(free.position(1) == cell(6, 5));
    CHECK(free.position(2) == cell(7, 5));
    const Trial stopped = afterStep(amongCrates(push, {cell(6, 5), cell(7, 5) + Point{10, 0}}));
    CHECK(stopped.position(1) == cell(5, 5) + Point{10, 0});
    CHECK(stopped.position(2) == cell(6, 5) + Point{10, 0});
}

TEST_CASE("Solids are tested at the sum of the moves so far") {
    const Rule fall = firing({slideBy("this", {0, 30})});
    const Rule walk = firing({forward()});
    const Trial fallsFirst = afterStep(amongCrates(block({fall, walk}), {cell(6, 6)}));
    CHECK(fallsFirst.verdicts(1) == Verdicts{Taken, HitSolid});
    CHECK(fallsFirst.position(1) == cell(5, 6));
    CHECK(afterStep(amongCrates(block({walk, fall}), {cell(6, 6)})).position(1) == cell(6, 5));
}

TEST_CASE("Solids meet across a wrapping edge") {
    CHECK(afterStep(amongCrates(moveBy("this", {150, 0}), {cell(0, 5)}, Edges::Wrap)).verdicts(1) ==
          Verdicts{HitSolid});
    CHECK(afterStep(amongCrates(slideBy("this", {200, 0}), {cell(1, 5)}, Edges::Wrap)).position(1) == cell(0, 5));
}

TEST_CASE("A crowd of wandering, falling solids never overlaps") {
    const Edges edges = GENERATE(Edges::Block, Edges::Wrap, Edges::Open);
    const Rule turn = update(own("rotation"), call("randomInteger", {number(0), number(359)}));
    Sketch sketch(edges);
    sketch.defineSolid("Actor", block({firing({turn}), firing({forward()}), firing({slideBy("this", {3, 11})})}));
    for (int i = 0; i < 100; i += 3) {
        sketch.place("Actor", cell(i % 10, i / 10));
    }
    Trial trial(sketch);
    for (int step = 0; step < 40; ++step) {
        const Table& actors = trial.advance().state.tables[1];
        double closest = 30;
        for (std::uint32_t one = 0; one < actors.size(); ++one) {
            for (std::uint32_t other = 0; other < one; ++other) {
                const Point gap = trial.state.space.offset(actors.position(one), actors.position(other));
                closest = std::min(closest, std::max(std::abs(gap.x), std::abs(gap.y)));
            }
        }
        REQUIRE(closest > 30 - 1e-6);
    }
    CHECK(trial.position(1) != cell(0, 0));
}
