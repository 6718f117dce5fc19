#include "interpreter/analysis/sweep.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <atomic>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

Words range(double from, double to, double step, ValueType type = ValueType::Real) {
    Words words;
    std::ranges::transform(valuesInRange(from, to, step, type).value(), std::back_inserter(words), toText);
    return words;
}

/// In each step the score gains `a` times a die, and the run ends at 1000 or fails where `b` is 0.
Sweep dice() {
    Sketch sketch =
        solo(block({add(worldVariable("score"),
                        call("multiply", {worldVariable("a"), call("randomInteger", {number(1), number(6)})})),
                    update(own("r"), call("divide", {number(1), worldVariable("b")})),
                    conditional(call("greater", {worldVariable("score"), number(1000)}), end(Outcome::Won))}));
    sketch.environment.variables.push_back({.name = "a", .initial = std::int64_t{1}});
    sketch.environment.variables.push_back({.name = "b", .initial = 1.0});
    return {.program = compile(sketch.environment).value(),
            .axes = {{"a", {std::int64_t{1}, std::int64_t{2000}}}, {"b", {0.0, 1.0, 2.0}}},
            .repeats = 4,
            .steps = 20,
            .seed = 100,
            .measures = {"score", "VisibleClass"}};
}

std::map<std::uint64_t, std::string> rowsOf(const Sweep& sweep, Sweep::Shard shard, unsigned threads) {
    std::map<std::uint64_t, std::string> rows;
    const auto keep = [&](const Sweep::Row& row) {
        rows[row.run] += std::to_string(row.seed) + " " + toText(row.varied[0]) + " " + toText(row.varied[1]) + " " +
                         std::to_string(row.steps) + " " + toText(row.measures[1].value_or("none")) + " " +
                         toText(row.measures[0].value_or("none"));
    };
    sweep.perform(shard, threads, keep, [] { return false; }).finish();
    return rows;
}

} // namespace

TEST_CASE("A range has the values that a person would write") {
    CHECK(range(0.4, 0.8, 0.05) == Words{"0.4", "0.45", "0.5", "0.55", "0.6", "0.65", "0.7", "0.75", "0.8"});
    CHECK(range(0.3, -0.3, -0.1) == Words{"0.3", "0.2", "0.1", "0", "-0.1", "-0.2", "-0.3"});
    CHECK(range(1, 10, 4, ValueType::Integer) == Words{"1", "5", "9"});
    CHECK(range(2, 2, 1) == Words{"2"});
    CHECK(valuesInRange(1, 0, 1, ValueType::Real).error().problem == Problem::BadRange);
    CHECK(valuesInRange(0, 1, 0, ValueType::Real).error().problem == Problem::BadRange);
    CHECK(valuesInRange(0, 1, 1e-300, ValueType::Real).error().problem == Problem::TooManyRuns);
    CHECK(valuesInRange(0, 1, 0.5, ValueType::Integer).error().problem == Problem::BadValue);
}

TEST_CASE("A sweep's rows depend on neither threads nor shards", "[threads]") {
    const Sweep sweep = dice();
    REQUIRE(sweep.check());
    const auto whole = rowsOf(sweep, {}, 1);
    REQUIRE(whole.size() == 24);
    CHECK(whole.at(1) == "100 1 0 0 none none");
    CHECK(whole.at(5).starts_with("104 1 1 20 1 "));
    CHECK(whole.at(24).starts_with("123 2000 2 2 1 "));
    CHECK(rowsOf(sweep, {}, 8) == whole);
    for (const std::uint64_t count : {2, 5, 30}) {
        std::map<std::uint64_t, std::string> joined;
        for (std::uint64_t first = 1; first <= count; ++first) {
            auto part = rowsOf(sweep, {first, count}, 2);
            CHECK(part.size() == sweep.sizeOf({first, count}));
            joined.merge(part);
            CHECK(part.empty());
        }
        CHECK(joined == whole);
    }
}

TEST_CASE("A cancelled sweep gives only whole runs", "[threads]") {
    Sweep sweep = dice();
    sweep.axes = {{"a", {std::int64_t{2000}, std::int64_t{0}}}};
    sweep.steps = std::numeric_limits<std::int64_t>::max();
    std::vector<std::uint64_t> steps;
    std::atomic<int> finished = 0;
    const auto keep = [&](const Sweep::Row& row) {
        steps.push_back(row.steps);
        ++finished;
    };
    sweep.perform({}, 2, keep, [&] { return finished == 4; }).finish();
    CHECK(steps == std::vector<std::uint64_t>(4, 2));
}

TEST_CASE("A sweep is checked before any run") {
    const auto problemWith = [](const std::function<void(Sweep&)>& change) {
        Sweep sweep = dice();
        change(sweep);
        return sweep.check().error().problem;
    };
    CHECK(problemWith([](Sweep& sweep) { sweep.measures = {"x"}; }) == Problem::UnknownMeasure);
    CHECK(problemWith([](Sweep& sweep) { sweep.axes[0].variable = "x"; }) == Problem::UnknownWorldVariable);
    CHECK(problemWith([](Sweep& sweep) { sweep.axes[0].values = {0.5}; }) == Problem::BadValue);
    CHECK(problemWith([](Sweep& sweep) { sweep.axes[1] = sweep.axes[0]; }) == Problem::DuplicateName);
    CHECK(problemWith([](Sweep& sweep) { sweep.repeats = std::uint64_t{1} << 63U; }) == Problem::TooManyRuns);
}
