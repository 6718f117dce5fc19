#include "editor/core/document/document.h"
#include "interpreter/analysis/synchronic_distance.h"
#include "tests/editor/support/game.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("The two spheres give the paper's results") {
    const NetAnalysis analysis = NetAnalysis::of(sample("two-spheres.mimica").net, {}).finish();
    const NetAnalysis::Facts& facts = analysis.facts();
    CHECK(facts.states == 3U);
    CHECK(analysis.canReach({1, 0, 0, 1}).witness == FiringSequence{2});
    CHECK(analysis.canReach({0, 1, 1, 0}).witness == FiringSequence{1});
    CHECK(analysis.canReach({0, 1, 0, 1}).holds == false);
    CHECK(facts.mostInPlace == 1);
    CHECK(facts.live.holds == true);
    CHECK(facts.reversible.holds == true);
    CHECK(facts.persistent.holds == false);
    CHECK(synchronicDistance(analysis, 0, 1).finish().distance == 1);
    CHECK(synchronicDistance(analysis, 2, 3).finish().distance == 1);
    CHECK(synchronicDistance(analysis, 0, 3).finish().distance == omega);
    CHECK(synchronicDistance(analysis, 1, 2).finish().distance == omega);
}

TEST_CASE("A key fires a transition only while it is enabled, and its place moves a sphere") {
    Game game{programOf(sample("two-spheres.mimica")).value()};
    const auto radiusOf = [&](const std::string& sphere, double centre) {
        const Point position = game.all(sphere).at(0).position;
        return std::lround(std::hypot(position.x - centre, position.y - 150));
    };
    game.play({"2", "3", "-", "-", "-"});
    CHECK(radiusOf("Sphere A", 140) == 100);
    CHECK(radiusOf("Sphere B", 340) == 50);
    game.play({"1", "3", "-", "-", "-"});
    CHECK(radiusOf("Sphere A", 140) == 50);
    CHECK(radiusOf("Sphere B", 340) == 100);
}

TEST_CASE("One transition fires in a step, so that no token is spent twice") {
    Project project = sample("two-spheres.mimica");
    project.netEvents.clear();
    Game game{programOf(project).value()};
    std::set<double> seen;
    for (int steps = 1; steps <= 40; ++steps) {
        game.wait(1);
        CHECK(game.value("A2") + game.value("B2") == steps % 2);
        CHECK(game.value("A1") + game.value("A2") == 1);
        seen.insert(game.value("A2") - game.value("B2"));
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("The traffic lights are never both green, and cars cross in turn") {
    const Project project = sample("traffic-lights.mimica");
    const NetAnalysis analysis = NetAnalysis::of(project.net, {}).finish();
    CHECK(analysis.facts().states == 6U);
    CHECK(analysis.facts().live.holds == true);
    Game game{programOf(project).value()};
    std::array<int, 2> crossings{};
    for (int steps = 0; steps < 300; ++steps) {
        game.wait(1);
        std::array<int, 2> inside{};
        for (const Standing& car : game.all("Car")) {
            if (std::abs(car.position.x - 240) < 30 && std::abs(car.position.y - 150) < 30) {
                ++inside.at(static_cast<std::size_t>(car.rotation / 90) % 2);
            }
        }
        REQUIRE(inside[0] * inside[1] == 0);
        std::ranges::transform(crossings, inside, crossings.begin(), std::plus());
    }
    CHECK(std::ranges::min(crossings) > 30);
}
