#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <random>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

std::string resultOf(const Expression& expression) {
    return afterStep(solo(update(own("r"), expression))).value(1, "r");
}

} // namespace

TEST_CASE("Decimal numbers calculate as they do on paper") {
    CHECK(resultOf(call("add", {number(0.1), number(0.2)})) == "0.3");
    CHECK(resultOf(call("subtract", {number(100.1), number(100)})) == "0.1");
    CHECK(resultOf(call("multiply", {number(3), number(0.1)})) == "0.3");
    CHECK(resultOf(call("divide", {number(0.3), number(0.1)})) == "3");
    CHECK(resultOf(call("quotient", {number(0.3), number(0.1)})) == "3");
    CHECK(resultOf(call("modulo", {number(0.3), number(0.1)})) == "0");
}

TEST_CASE("Numbers that are not short decimals keep all their digits") {
    CHECK(resultOf(call("divide", {number(1), number(3.5)})) == toText(1 / 3.5));
    CHECK(resultOf(call("add", {number(1e-13), number(2e-13)})) == toText(1e-13 + 2e-13));
    CHECK(resultOf(call("add", {number(1), number(1e-13)})) == toText(1 + 1e-13));
}

TEST_CASE("Hundredths add up exactly, over many steps and from many agents in one step") {
    std::mt19937 random(1);
    for (int round = 0; round < 30; ++round) {
        const int hundredths = static_cast<int>(random() % 2000) - 1000;
        const int agents = 1 + static_cast<int>(random() % 40);
        Sketch sketch;
        sketch.environment.variables.push_back({.name = "total", .initial = 0.0});
        const Expression amount = constant(hundredths / 100.0);
        sketch.define("Own", add(own("r"), amount));
        sketch.define("Shared", add(worldVariable("total"), amount));
        sketch.place("Own", cell(0, 0));
        for (int count = 0; count < agents; ++count) {
            sketch.place("Shared", cell(1, 1));
        }
        Trial trial(sketch);
        trial.options.trace = nullptr;
        trial.advance(100);
        CAPTURE(hundredths, agents);
        CHECK(trial.value(1, "r") == std::to_string(hundredths));
        CHECK(trial.worldValue("total") == std::to_string(hundredths * agents));
    }
}
