#include "asmobj/support/limits.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <cmath>
#include <map>
#include <set>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

using Passing = ExternalParameter::Passing;

Expression callOn(std::string_view function, const std::vector<double>& numbers) {
    std::vector<Expression> arguments;
    arguments.reserve(numbers.size());
    for (const double each : numbers) {
        arguments.push_back(number(each));
    }
    return call(function, std::move(arguments));
}

/// An Actor whose rule, "Sums", puts a value into its note.
Sketch noting(Expression value) {
    return solo(labelled(update(own("note"), call("toText", {std::move(value)})), "Sums", Id{5}));
}

std::string valueOf(Expression value, const Externals& externals = Externals::standard()) {
    return Trial(noting(std::move(value)), 1, externals).advance().value(1, "note");
}

Diagnostic failureOf(Expression value, const Externals& externals = Externals::standard()) {
    return Trial(noting(std::move(value)), 1, externals).failure();
}

std::map<std::string, int> tally(Expression value, int steps) {
    Trial trial(noting(std::move(value)));
    std::map<std::string, int> counts;
    for (int i = 0; i < steps; ++i) {
        ++counts[trial.advance().value(1, "note")];
    }
    return counts;
}

Externals giving(ValueType type, Externals::Getter getter) {
    Externals externals = Externals::standard();
    externals.add({"Give", type}, std::move(getter));
    return externals;
}

struct Example {
    std::string function;
    std::vector<double> arguments;
    double result;
};

const std::vector<Example> exactExamples{
    {"add", {1, 2, 3.5}, 6.5},
    {"subtract", {1, 3}, -2},
    {"multiply", {2, -3, 4}, -24},
    {"divide", {7, 2}, 3.5},
    {"quotient", {7, 2}, 3},
    {"quotient", {-7, 2}, -4},
    {"modulo", {7, 4}, 3},
    {"modulo", {-1, 4}, 3},
    {"modulo", {1, -4}, -3},
    {"modulo", {-8, 4}, 0},
    {"modulo", {5.5, 2}, 1.5},
    {"negate", {2.5}, -2.5},
    {"abs", {-3}, 3},
    {"abs", {3}, 3},
    {"sign", {-0.1}, -1},
    {"sign", {0}, 0},
    {"sign", {9}, 1},
    {"min", {4, 2, 3}, 2},
    {"max", {2, 3, 4}, 4},
    {"clamp", {-1, 0, 10}, 0},
    {"clamp", {5, 0, 10}, 5},
    {"clamp", {11, 0, 10}, 10},
    {"floor", {-1.5}, -2},
    {"ceiling", {1.2}, 2},
    {"round", {2.5}, 3},
    {"round", {-2.5}, -3},
    {"round", {2.4}, 2},
    {"sqrt", {6.25}, 2.5},
    {"power", {2, 10}, 1024},
    {"sin", {180}, 0},
    {"sin", {-90}, -1},
    {"cos", {90}, 0},
    {"cos", {540}, -1},
    {"hypot", {3, 4}, 5},
    {"angleBetween", {350, 10}, 20},
    {"angleBetween", {10, 350}, -20},
    {"angleBetween", {180, 0}, 180},
    {"projX", {30, 10, 90}, 10},
    {"projY", {30, 10, 90}, -30},
    {"projX", {30, 0, 60}, 15},
    {"Xproj", {30, 0, 45}, 21722.0 / 1024},
    {"Yproj", {30, 0, 45}, -21722.0 / 1024},
};

const std::vector<Example> roundedExamples{
    {"exp", {1}, 2.718281828459045},
    {"log", {10}, 2.302585092994046},
    {"sin", {30}, 0.5},
    {"cos", {240}, -0.5},
    {"tan", {135}, -1},
    {"asin", {0.5}, 30},
    {"acos", {0.5}, 60},
    {"atan2", {1, -1}, 135},
};

} // namespace

TEST_CASE("Arithmetic gives exact results") {
    for (const Example& example : exactExamples) {
        CAPTURE(example.function, example.arguments);
        CHECK(valueOf(callOn(example.function, example.arguments)) == toText(example.result));
    }
}

TEST_CASE("Trigonometry works in degrees and logarithms are natural") {
    for (const Example& example : roundedExamples) {
        CAPTURE(example.function);
        const Trial trial = afterStep(solo(update(own("r"), callOn(example.function, example.arguments))));
        CHECK(std::abs(std::get<double>(parseValue(trial.value(1, "r"), ValueType::Real).value()) - example.result) <
              1e-12);
    }
}

TEST_CASE("Logic follows its truth tables") {
    const bool a = GENERATE(false, true);
    const bool b = GENERATE(false, true);
    CHECK(valueOf(call("and", {constant(true), constant(a), constant(b)})) == toText(a && b));
    CHECK(valueOf(call("or", {constant(false), constant(a), constant(b)})) == toText(a || b));
    CHECK(valueOf(call("xor", {constant(a), constant(b)})) == toText(a != b));
    CHECK(valueOf(call("not", {constant(a)})) == toText(!a));
    CHECK(valueOf(call("if", {constant(a), text("yes"), text("no")})) == (a ? "yes" : "no"));
}

TEST_CASE("Logic evaluates no more than it needs") {
    const Expression broken = callOn("divide", {1, 0});
    CHECK(valueOf(call("and", {constant(false), equals(broken, 0)})) == "false");
    CHECK(valueOf(call("or", {constant(true), equals(broken, 0)})) == "true");
    CHECK(valueOf(call("if", {constant(true), number(1), broken})) == "1");
}

TEST_CASE("Numbers compare by size and texts by content") {
    const double a = GENERATE(1.5, 2.0, 3.0);
    CHECK(valueOf(callOn("equal", {a, 2})) == toText(a == 2));
    CHECK(valueOf(callOn("notEqual", {a, 2})) == toText(a != 2));
    CHECK(valueOf(callOn("less", {a, 2})) == toText(a < 2));
    CHECK(valueOf(callOn("lessOrEqual", {a, 2})) == toText(a <= 2));
    CHECK(valueOf(callOn("greater", {a, 2})) == toText(a > 2));
    CHECK(valueOf(callOn("greaterOrEqual", {a, 2})) == toText(a >= 2));
    CHECK(valueOf(call("equal", {call("concat", {text("a"), number(a)}), text("a2")})) == toText(a == 2));
}

TEST_CASE("Text functions count characters and not bytes") {
    const auto part = [](double first, double count) {
        return valueOf(call("substring", {text("maçã!"), number(first), number(count)}));
    };
    CHECK(valueOf(call("concat", {text("é "), number(3), text(" "), number(0.5), constant(true)})) == "é 3 0.5true");
    CHECK(valueOf(call("length", {text("maçã!")})) == "5");
    CHECK(part(2, 2) == "çã");
    CHECK(part(3, 99) == "ã!");
    CHECK(part(-4, 2) == "ma");
    CHECK(part(9, 1).empty());
    CHECK(part(1, -1).empty());
    CHECK(valueOf(call("contains", {text("maçã"), text("çã")})) == "true");
    CHECK(valueOf(call("contains", {text("çã"), text("maçã")})) == "false");
    CHECK(valueOf(call("add", {call("toNumber", {text(" -2.5 ")}), number(1)})) == "-1.5");
}

TEST_CASE("A rule can ask for the step and for an agent's id and picture") {
    Sketch sketch = noting(call("concat", {call("step"), text(" "), call("idOf", {variable("this")}), text(" "),
                                           call("pictureOf", {variable("this")})}));
    sketch.environment.pictures = {{.name = "face"}};
    sketch.environment.classes.back().picture = "face";
    sketch.place("Actor", cell(0, 0));
    CHECK(Trial(sketch).advance(4).value(2, "note") == "3 2 face");
}

TEST_CASE("Random functions cover their ranges evenly") {
    const auto isEven = [](const std::map<std::string, int>& counts, const Words& values) {
        return counts.size() == values.size() && std::all_of(values.begin(), values.end(), [&](const auto& value) {
                   return counts.contains(value) && std::abs(counts.at(value) - 300) < 60;
               });
    };
    CHECK(isEven(tally(call("floor", {call("multiply", {call("random"), number(3)})}), 900), {"0", "1", "2"}));
    CHECK(isEven(tally(callOn("randomInteger", {-1, 1}), 900), {"-1", "0", "1"}));
    CHECK(isEven(tally(callOn("randomInteger", {5, 4}), 600), {"4", "5"}));
    CHECK(std::abs(tally(callOn("chance", {0.25}), 1200)["true"] - 300) < 60);
    CHECK(tally(callOn("chance", {0}), 200)["false"] == 200);
    CHECK(tally(callOn("chance", {1}), 200)["true"] == 200);
}

TEST_CASE("Functions over the matches of a search") {
    const Expression anyone = external("Anywhere", {{"found", variable("x")}});
    const Expression lucky = call("and", {anyone, call("chanceFor", {number(0.5), variable("x")})});
    Sketch sketch = solo(choose(
        "x", "Thing", conditional(call("lowest", {variable("x"), anyone, location("x", "n")}), set("x", "r", 1))));
    sketch.environment.director =
        choose("x", "Thing", update(worldVariable("score"), call("count", {variable("x"), lucky})));
    sketch.define("Thing");
    for (int n = 400; n > 0; --n) {
        sketch.place("Thing", cell(0, 0), 0, std::abs(n - 100));
    }
    const Trial trial = afterStep(sketch);
    CHECK(std::stoi(trial.worldValue()) == Approx(200).margin(35));
    CHECK(trial.value(302, "r") == "1");
    CHECK(trial.value(301, "r") == "0");
}

TEST_CASE("Sums, least and most over the matches of a search") {
    const auto [function, result] =
        GENERATE(std::pair("sumOf", "12"), std::pair("minOf", "-2"), std::pair("maxOf", "9"));
    const Expression anyone = external("Anywhere", {{"found", variable("x")}});
    Sketch sketch =
        solo(choose("x", "Thing", update(own("r"), call(function, {variable("x"), anyone, location("x", "n")}))));
    sketch.define("Thing");
    for (const int n : {5, -2, 9}) {
        sketch.place("Thing", cell(0, 0), 0, n);
    }
    CHECK(afterStep(sketch).value(1, "r") == result);
}

TEST_CASE("A random real number lies between its ends, and is seldom the same twice") {
    const auto counts = tally(callOn("randomReal", {2, 3}), 200);
    CHECK(counts.size() > 190);
    for (const auto& [text, count] : counts) {
        CHECK(std::stod(text) == Approx(2.5).margin(0.5));
    }
}

TEST_CASE("Every standard function has an example") {
    std::set<std::string> tried{"and",      "or",       "xor",        "not",           "if",        "equal",
                                "notEqual", "less",     "length",     "lessOrEqual",   "greater",   "greaterOrEqual",
                                "concat",   "contains", "toText",     "substring",     "step",      "toNumber",
                                "idOf",     "random",   "chance",     "randomInteger", "pictureOf", "chanceFor",
                                "count",    "lowest",   "randomReal", "sumOf",         "minOf",     "maxOf"};
    for (const auto* examples : {&exactExamples, &roundedExamples}) {
        for (const Example& example : *examples) {
            tried.insert(example.function);
        }
    }
    for (const StandardSignature& signature : standardSignatures()) {
        CAPTURE(signature.name);
        CHECK(tried.contains(std::string(signature.name)));
    }
}

TEST_CASE("An undefined result names the step and agent and rule and function") {
    for (const Expression& undefined :
         {callOn("divide", {1, 0}), callOn("quotient", {0, 0}), callOn("modulo", {1, 0}), callOn("sqrt", {-1}),
          callOn("log", {0}), callOn("tan", {90}), callOn("asin", {2}), callOn("exp", {1000}),
          callOn("power", {-1, 0.5}), callOn("floor", {1e300}), call("toNumber", {text("three")})}) {
        const Diagnostic error = failureOf(undefined);
        CHECK(error.problem == Problem::NotANumber);
        CHECK(error.arguments == Words{"1", "Actor 1", "Sums", undefined.name});
        CHECK(error.subject == Id{5});
    }
}

TEST_CASE("Whole numbers count exactly up to their limit") {
    CHECK(valueOf(callOn("add", {limits::wholeNumber - 1, 1})) == "9007199254740991");
    CHECK(failureOf(callOn("add", {limits::wholeNumber, 1})).problem == Problem::NotANumber);
    CHECK(failureOf(callOn("subtract", {-limits::wholeNumber, 1})).problem == Problem::NotANumber);
}

TEST_CASE("A text may grow up to its limit") {
    const Expression nearlyFull = text(std::string(limits::textBytes - 1, 'a'));
    CHECK(valueOf(call("concat", {nearlyFull, text("b")})).size() == limits::textBytes);
    CHECK(failureOf(call("concat", {nearlyFull, text("é")})).problem == Problem::TextTooLong);
}

TEST_CASE("The keyboard tells a pressed key from a held one") {
    const auto scoring = [](std::string_view function, std::string_view key, double points) {
        return conditional(external(function, {{"key", text(key)}}), score(points));
    };
    Trial trial(
        solo(block({scoring("KeyPressed", "Left", 1), scoring("KeyHeld", "Left", 10), scoring("KeyHeld", "9", 100)})));
    CHECK(trial.advance().worldValue() == "0");
    trial.input.press(keyNames.find("Left").value());
    CHECK(trial.advance().worldValue() == "11");
    trial.input.pressed.reset();
    CHECK(trial.advance().worldValue() == "21");
    trial.input = {};
    trial.input.press(keyNames.find("9").value());
    CHECK(trial.advance().worldValue() == "121");
}

TEST_CASE("AgentCount counts subclasses and the agent that asks") {
    const auto [type, count] =
        GENERATE(table<std::string, std::string>({{"VisibleClass", "3"}, {"Dog", "2"}, {"Pup", "1"}, {"Cat", "0"}}));
    Sketch sketch = noting(external("AgentCount", {{"class", text(type)}}));
    sketch.define("Dog");
    sketch.define("Pup", {}, "Dog");
    sketch.define("Cat");
    sketch.place("Dog", cell(0, 0));
    sketch.place("Pup", cell(0, 0));
    CHECK(afterStep(sketch).value(1, "note") == count);
}

TEST_CASE("A registered function gets its arguments by name and sees the state") {
    Externals externals = Externals::standard();
    externals.add({"Describe",
                   ValueType::String,
                   {{"who", ValueType::Agent},
                    {"word", ValueType::String},
                    {"scale", ValueType::Real, Passing::ByValue, 2.0},
                    {"loud", ValueType::Boolean, Passing::ByValue, false},
                    {"axis", ValueType::String, Passing::Choice, std::string("x"), {"x", "y"}}}},
                  [](const ExternalCall& call) {
                      const Point at = call.state.position(call.agent(0));
                      return call.text(1) + toText((call.index(4) == 0 ? at.x : -at.y) * call.number(2)) +
                             (call.flag(3) ? "!" : "");
                  });
    CHECK(valueOf(external("Describe", {{"word", text("at ")}, {"who", variable("this")}}), externals) == "at 330");
    CHECK(valueOf(external("Describe", {{"axis", text("y")},
                                        {"loud", constant(true)},
                                        {"scale", number(1)},
                                        {"who", variable("this")},
                                        {"word", call("toText", {number(7)})}}),
                  externals) == "7-165!");
}

TEST_CASE("A registered function replaces one of the same name") {
    Externals externals = Externals::standard();
    externals.add({"KeyHeld", ValueType::Integer}, [](const ExternalCall&) { return std::int64_t{4}; });
    CHECK(valueOf(external("KeyHeld", {}), externals) == "4");
    CHECK(externals.signatures().size() == Externals::standard().signatures().size());
}

TEST_CASE("A registered search binds its variable and is held to its class") {
    Sketch sketch =
        solo(choose("x", "Ghost",
                    conditional(allOf({external("Listed", {{"found", variable("x")}}), equals(location("x", "n"), 2)}),
                                build::remove("x"))));
    sketch.define("Ghost");
    for (const int n : {1, 2, 2}) {
        sketch.place("Ghost", cell(0, 0), 0, n);
    }
    const auto listing = [&](const std::vector<AgentRef>& agents) {
        Externals externals;
        externals.addSearch({"Listed", ValueType::Boolean, {{"found", ValueType::Agent, Passing::ByReference}}},
                            [agents](const ExternalCall&, std::vector<AgentRef>& found) {
                                found.insert(found.end(), agents.begin(), agents.end());
                                return Sight::Clear;
                            });
        return Trial(sketch, 1, externals);
    };
    Trial trial = listing({{2, 0}, {2, 2}, {2, 0}});
    CHECK(trial.advance().state.agentCount() == 3);
    CHECK_FALSE(trial.has(4));
    CHECK(listing({{2, 0}}).advance().state.agentCount() == 4);
    CHECK(listing({{1, 0}}).failure().problem == Problem::ExternalFailed);
    CHECK(listing({{2, 3}}).failure().problem == Problem::ExternalFailed);
}

TEST_CASE("A registered function that misbehaves stops the step") {
    const auto failureWith = [](ValueType type, const Value& result) {
        return failureOf(external("Give", {}), giving(type, [result](const ExternalCall&) { return result; })).problem;
    };
    CHECK(failureWith(ValueType::Integer, 0.5) == Problem::ExternalFailed);
    CHECK(failureWith(ValueType::String, std::string("\xff")) == Problem::ExternalFailed);
    CHECK(failureWith(ValueType::String, std::string(limits::textBytes + 1, 'a')) == Problem::TextTooLong);
    CHECK(failureWith(ValueType::Real, std::nan("")) == Problem::NotANumber);

    const Diagnostic thrown = failureOf(external("Give", {}), giving(ValueType::Real, [](const ExternalCall&) -> Value {
                                            throw std::runtime_error("out of order");
                                        }));
    CHECK(thrown.problem == Problem::ExternalFailed);
    CHECK(thrown.arguments == Words{"1", "Actor 1", "Sums", "Give"});
}

TEST_CASE("An unsound signature cannot be registered") {
    const Externals::Getter getter = [](const ExternalCall&) { return true; };
    const Externals::Search search = [](const ExternalCall&, std::vector<AgentRef>&) { return Sight::Clear; };
    const ExternalParameter found{"found", ValueType::Agent, Passing::ByReference};
    const ExternalParameter defaultAgent{"who", ValueType::Agent, Passing::ByValue, 0.0};
    Externals externals;
    CHECK_THROWS_AS(externals.add({"F", ValueType::Boolean, {found}}, getter), std::invalid_argument);
    CHECK_THROWS_AS(externals.add({"F", ValueType::Agent}, getter), std::invalid_argument);
    CHECK_THROWS_AS(externals.add({"F", ValueType::Boolean, {defaultAgent}}, getter), std::invalid_argument);
    CHECK_THROWS_AS(externals.addSearch({"F"}, search), std::invalid_argument);
    CHECK_THROWS_AS(externals.addSearch({"F", ValueType::Real, {found}}, search), std::invalid_argument);
    CHECK(externals.signatures().empty());
}
