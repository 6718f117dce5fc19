#include "tests/editor/support/game.h"
#include "tests/support/catch.h"

#include <cmath>
#include <numbers>

using namespace mimica;
using namespace mimica::test;

namespace {

Game sampleWith(const std::string& name, const std::map<std::string, Value>& settings, std::uint32_t seed = 1) {
    Project project = sample(name + ".mimica");
    for (const auto& [variable, value] : settings) {
        project.variables.at(findVariable(project.variables, variable).value()).initial = value;
    }
    return {programOf(project).value(), seed};
}

double meanOver(Game& game, int steps, const std::string& variable) {
    double sum = 0;
    for (int count = 0; count < steps; ++count) {
        game.wait(1);
        sum += game.value(variable);
    }
    return sum / steps;
}

} // namespace

TEST_CASE("The magnet has Onsager's magnetisation below the critical temperature, and none above it") {
    const double temperature = GENERATE(1.5, 2.0, 3.0);
    const double critical = 2 / std::log(1 + std::numbers::sqrt2);
    const double expected = temperature < critical ? std::pow(1 - std::pow(std::sinh(2 / temperature), -4), 0.125) : 0;
    Game game = sampleWith("ising", {{"temperature", temperature}});
    game.wait(100);
    CAPTURE(temperature, expected);
    CHECK(std::abs(meanOver(game, 300, "magnetisation") - expected) < (expected > 0 ? 0.015 : 0.05));
}

TEST_CASE("The hot spot spreads, and no heat is lost") {
    Game game = sampleWith("heat", {});
    const double total = game.value("heat");
    REQUIRE(game.value("hottest") == 100);
    game.wait(1000);
    CHECK(std::abs(game.value("heat") / total - 1) < 1e-12);
    CHECK(game.value("hottest") < 10);
}

TEST_CASE("The gas keeps its energy, and its mean speed settles where Maxwell says") {
    Game game = sampleWith("gas", {});
    const double energy = game.value("energy");
    const double rootMeanSquare = std::sqrt(2 * energy / static_cast<double>(game.count("Particle")));
    CHECK(std::abs(game.value("meanSpeed") / rootMeanSquare - 1) < 1e-9);
    game.wait(500);
    const double settled = meanOver(game, 500, "meanSpeed") / rootMeanSquare;
    CHECK(std::abs(settled - std::sqrt(std::numbers::pi) / 2) < 0.01);
    CHECK(std::abs(game.value("energy") / energy - 1) < 1e-9);
}

TEST_CASE("Two thirds of the growing network are leaves") {
    Game game = sampleWith("network", {}, GENERATE(1, 2));
    const std::size_t first = game.state.agentCount();
    game.wait(1500);
    CHECK(game.state.agentCount() == first + 1500);
    CHECK(std::abs(game.value("leaves") - 2.0 / 3) < 0.03);
}

TEST_CASE("Ants gather at least 1.3 times as much with trails as without") {
    const std::uint32_t seed = GENERATE(1, 2, 3);
    const auto gathered = [seed](bool hasTrails) {
        Game game = sampleWith("ants", {{"trails", hasTrails}}, seed);
        game.wait(500);
        return game.value("gathered");
    };
    const double without = gathered(false);
    CHECK(without > 0);
    CHECK(gathered(true) >= 1.3 * without);
}

TEST_CASE("Moths come to match the bark, but only if they mutate") {
    const double mutation = GENERATE(0, 8);
    Game game = sampleWith("natural-selection", {{"mutation", mutation}});
    game.wait(1000);
    CHECK(game.count("Moth") > 50);
    CHECK((mutation > 0 ? game.value("mean contrast") < 35 : game.value("mean contrast") == 50));
}

TEST_CASE("Fireflies fall into step, but only if they see each other") {
    const double sight = GENERATE(0.0, 3.0);
    Game game = sampleWith("fireflies", {{"sight", sight}});
    game.wait(600);
    std::size_t most = 0;
    for (int count = 0; count < 12; ++count) {
        game.wait(1);
        most = std::max(most, game.count("Flashing"));
    }
    CHECK((sight > 0 ? most > 125 : most < 40));
}

TEST_CASE("Traffic flows freely on an empty road, and jams on a full one") {
    Game few = sampleWith("traffic-jam", {{"cars", std::int64_t{10}}});
    Game many = sampleWith("traffic-jam", {{"cars", std::int64_t{200}}});
    few.wait(400);
    many.wait(400);
    CHECK(few.value("mean speed") > 0.9 * few.value("speed limit"));
    CHECK(many.value("mean speed") < 0.5 * many.value("speed limit"));
    CHECK(many.value("slowest") == 0);
}
