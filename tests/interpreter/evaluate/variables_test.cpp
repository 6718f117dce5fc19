#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <random>
#include <set>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

void derive(Sketch& sketch, std::string name, Expression formula, Value initial = 0.0) {
    sketch.environment.variables.push_back(
        {.name = std::move(name), .initial = std::move(initial), .expression = std::move(formula)});
}

Expression of(std::string_view function, std::string_view type, std::string_view attribute) {
    return external(function, {{"class", text(type)}, {"attribute", text(attribute)}});
}

Expression countOf(std::string_view type) {
    return external("AgentCount", {{"class", text(type)}});
}

Expression earlier(std::string_view name, double steps = 1) {
    return external("Earlier", {{"variable", text(name)}, {"steps", number(steps)}});
}

Expression plus(std::string_view one, std::string_view other) {
    return call("add", {worldVariable(one), worldVariable(other)});
}

std::string shown(const Trial& trial, std::string_view name) {
    const auto index = findVariable(trial.program->environment.variables, name).value();
    return toText(worldValue(*trial.program, trial.state, index).value_or("none"));
}

/// At the start, and after each step.
Words course(Trial trial, std::string_view name, int steps) {
    Words values{shown(trial, name)};
    for (int count = 0; count < steps; ++count) {
        values.push_back(shown(trial.advance(), name));
    }
    return values;
}

std::set<std::pair<double, double>> cellsOf(const Trial& trial, const std::string& type) {
    std::set<std::pair<double, double>> cells;
    const Table& table = trial.state.tables[trial.program->classes.find(type).value()];
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        cells.emplace(table.position(row).x, table.position(row).y);
    }
    return cells;
}

} // namespace

TEST_CASE("A formula sums up a class with its subclasses") {
    Sketch sketch;
    sketch.define("Animal");
    sketch.define("Sheep", {}, "Animal");
    sketch.define("Rock");
    sketch.place("Animal", cell(0, 0), 0, 2);
    sketch.place("Sheep", cell(1, 0), 0, -5);
    sketch.place("Sheep", cell(2, 0), 0, 12);
    sketch.place("Rock", cell(3, 0), 0, 100);
    derive(sketch, "count", countOf("Animal"));
    for (const char* function : {"AgentSum", "AgentMean", "AgentMin", "AgentMax"}) {
        derive(sketch, function, of(function, "Animal", "n"));
    }
    const Trial trial(sketch);
    CHECK(shown(trial, "count") == "3");
    CHECK(shown(trial, "AgentSum") == "9");
    CHECK(shown(trial, "AgentMean") == "3");
    CHECK(shown(trial, "AgentMin") == "-5");
    CHECK(shown(trial, "AgentMax") == "12");
}

TEST_CASE("A change reaches its dependants only, each once, and none sees it half way") {
    // In a random graph, every formula is a sum of earlier nodes. They are declared in a random order.
    for (unsigned seed = 1; seed <= 100; ++seed) {
        std::mt19937 random(seed);
        Sketch sketch;
        sketch.environment.variables = {{.name = "v0", .initial = 1.0}, {.name = "v1", .initial = 1.0}};
        std::vector<double> wanted{5, 1};
        std::vector<bool> depends{true, false};
        for (std::size_t node = 2; node < 14; ++node) {
            const std::size_t one = random() % node;
            const std::size_t other = random() % node;
            derive(sketch, "v" + std::to_string(node), plus("v" + std::to_string(one), "v" + std::to_string(other)));
            wanted.push_back(wanted[one] + wanted[other]);
            depends.push_back(depends[one] || depends[other]);
        }
        std::ranges::shuffle(sketch.environment.variables, random);
        Trial trial(sketch);
        WorldValues values(*trial.program, trial.state);
        values.adjust(std::array{Adjustment{"v0", 5.0}});
        CHECK(values.propagate() == static_cast<std::size_t>(std::count(depends.begin(), depends.end(), true)) - 1);
        CHECK(values.propagate() == 0);
        for (std::size_t node = 0; node < wanted.size(); ++node) {
            CHECK(shown(trial, "v" + std::to_string(node)) == toText(wanted[node]));
        }
    }
}

TEST_CASE("A change goes no further than a formula that it leaves as it was") {
    Sketch sketch;
    derive(sketch, "sign", call("sign", {worldVariable("score")}));
    derive(sketch, "twice", plus("sign", "sign"));
    Trial trial(sketch);
    WorldValues values(*trial.program, trial.state);
    values.adjust(std::array{Adjustment{"score", std::int64_t{3}}});
    CHECK(values.propagate() == 2);
    values.adjust(std::array{Adjustment{"score", std::int64_t{4}}});
    CHECK(values.propagate() == 1);
}

TEST_CASE("A cycle is refused with its names") {
    Sketch sketch;
    derive(sketch, "outside", worldVariable("a"));
    derive(sketch, "a", plus("score", "b"));
    derive(sketch, "b", worldVariable("c"));
    derive(sketch, "c", worldVariable("a"));
    const Diagnostic refusal = refusalOf(sketch).value();
    CHECK(refusal.problem == Problem::FormulaCycle);
    CHECK(refusal.arguments == Words{"a → b → c → a"});
}

TEST_CASE("A formula may not draw, listen or be set") {
    const auto problemWith = [](Expression formula, Rule rule = {}) {
        Sketch sketch = solo(std::move(rule));
        derive(sketch, "f", std::move(formula));
        return refusalOf(sketch).value().problem;
    };
    CHECK(problemWith(call("random")) == Problem::UnsuitedToFormula);
    CHECK(problemWith(call("if", {external("StageClicked", {}), number(1), number(0)})) == Problem::UnsuitedToFormula);
    CHECK(problemWith(text("word")) == Problem::WrongType);
    CHECK(problemWith(of("AgentSum", "Actor", "note")) == Problem::WrongType);
    CHECK(problemWith(of("AgentSum", "Actor", "wings")) == Problem::UnknownAttribute);
    CHECK(problemWith(earlier("nothing")) == Problem::UnknownWorldVariable);
    CHECK(problemWith(number(1), add(worldVariable("f"), number(1))) == Problem::NotAnInput);
}

TEST_CASE("Rules read a formula as the step began, and a scene's goal reads it as the step ends") {
    Sketch sketch = solo(block({score(), update(own("r"), worldVariable("double"))}));
    derive(sketch, "double", plus("score", "score"));
    sketch.environment.sceneRules.push_back(
        {"Field", conditional(equals(worldVariable("double"), 4), end(Outcome::Won))});
    Trial trial(sketch);
    trial.advance(5);
    CHECK(trial.state.step == 2);
    CHECK(trial.value(1, "r") == "2");
    CHECK(trial.state.outcome == Outcome::Won);
}

TEST_CASE("A formula without a value stops a run only if a rule needs it") {
    Sketch sketch = solo(build::remove(selfName));
    derive(sketch, "mean", of("AgentMean", "Actor", "n"));
    derive(sketch, "more", plus("mean", "score"), 0.0);
    CHECK(course(Trial(sketch), "more", 2) == Words{"0", "none", "none"});

    sketch.environment.director = conditional(equals(worldVariable("more"), 9), score());
    const Diagnostic failure = Trial(sketch).failure();
    CHECK(failure.problem == Problem::FormulaFailed);
    CHECK(failure.arguments == Words{"1", "mean"});
}

TEST_CASE("A variable keeps the history that a formula looks back at") {
    Sketch sketch = solo(score(10));
    sketch.environment.variables.front().initial = std::int64_t{5};
    derive(sketch, "double", plus("score", "score"));
    derive(sketch, "growth", call("subtract", {worldVariable("double"), earlier("double", 2)}));
    derive(sketch, "total", call("add", {earlier("total"), worldVariable("score")}), 100.0);
    CHECK(course(Trial(sketch), "growth", 4) == Words{"0", "20", "40", "40", "40"});
    CHECK(course(Trial(sketch), "total", 2) == Words{"105", "120", "145"});

    // An edit neither loses the past nor counts a step twice.
    Trial trial(sketch);
    trial.advance(2);
    trial.state = carryOver(*trial.program, trial.state, *trial.program);
    CHECK(course(trial, "total", 1) == Words{"145", "180"});
}

TEST_CASE("Data gives a row for each step") {
    Sketch sketch = solo(add(own("r"), worldVariable("heat")));
    sketch.environment.variables.push_back(
        {.name = "heat", .initial = 0.0, .data = DataColumn{"", Shared(std::vector{1.5, -2.0, 30.0})}});
    CHECK(course(Trial(sketch), "heat", 4) == Words{"1.5", "-2", "30", "30", "30"});
    CHECK(Trial(sketch).advance(2).value(1, "r") == "-0.5");
    sketch.environment.variables.back().data->repeats = true;
    CHECK(course(Trial(sketch), "heat", 4) == Words{"1.5", "-2", "30", "1.5", "-2"});
}

TEST_CASE("An adjustment comes before the rules look, and a pulse lasts one step") {
    Sketch sketch = solo(conditional(worldVariable("go"), update(own("r"), worldVariable("double"))));
    sketch.environment.variables.push_back({.name = "go", .initial = false});
    derive(sketch, "double", plus("score", "score"));
    Trial trial(sketch);
    trial.input.adjustments = {{"score", std::int64_t{3}},
                               {"score", std::int64_t{1}, Adjustment::How::Add},
                               {"go", true, Adjustment::How::Pulse}};
    CHECK(trial.advance().value(1, "r") == "8");
    CHECK(shown(trial, "go") == "false");
    trial.input.adjustments = {{"score", std::int64_t{7}}, {"double", 1.0}};
    CHECK(trial.failure().problem == Problem::NotAnInput);
    trial.input.adjustments = {{"score", 0.5}};
    CHECK(trial.failure().problem == Problem::BadValue);
}

TEST_CASE("A fill takes its share of the free cells, and a larger share only adds to a smaller") {
    Sketch sketch;
    sketch.define("Rock");
    sketch.define("Tree");
    for (int column = 0; column < 10; ++column) {
        sketch.place("Rock", cell(column, 0));
    }
    sketch.environment.variables.push_back({.name = "density", .initial = 0.0});
    sketch.environment.scenes[0].fills = {{.type = "Tree", .variable = "density", .unit = FillUnit::Share}};
    const auto forest = [&](double density, std::uint64_t seed = 1) {
        sketch.environment.variables.back().initial = density;
        return cellsOf(Trial(sketch, seed), "Tree");
    };
    CHECK(forest(-1).empty());
    CHECK(forest(0.6).size() == 54);
    CHECK(forest(7).size() == 90);
    CHECK(forest(1).begin()->second > 30);
    CHECK(std::ranges::includes(forest(0.6), forest(0.3)));
    CHECK(forest(0.6) != forest(0.6, 2));
    sketch.environment.scenes[0].fills[0].sharesCells = true;
    CHECK(forest(0.6).size() == 60);
}

TEST_CASE("A fill can go by those before it, and one too large is refused") {
    Sketch sketch;
    sketch.define("Sheep");
    sketch.define("Wolf");
    derive(sketch, "pack", call("divide", {countOf("Sheep"), number(4)}));
    sketch.environment.scenes[0].fills = {{"Sheep", 40, "", FillUnit::Percent}, {"Wolf", 0, "pack"}};
    const Trial trial(sketch);
    CHECK(cellsOf(trial, "Sheep").size() == 40);
    CHECK(cellsOf(trial, "Wolf").size() == 10);

    sketch.environment.scenes[0].columns = sketch.environment.scenes[0].rows = 4096;
    CHECK(start(*compile(sketch.environment).value(), SeededChance(1)).error().problem == Problem::LevelTooLarge);
}
