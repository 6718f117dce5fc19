#include "asmobj/model/check.h"
#include "asmobj/support/limits.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <cmath>
#include <functional>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

void expectRefusal(const Sketch& sketch, Problem problem, const Words& arguments) {
    const auto refusal = refusalOf(sketch);
    CAPTURE(arguments);
    REQUIRE(refusal);
    CHECK(refusal->problem == problem);
    CHECK(refusal->arguments == arguments);
}

/// The same world must be sound with `last` and refused with `beyond`.
void expectLimit(const std::function<void(Sketch&, double)>& arrange, double last, double beyond, Problem problem) {
    const auto refusalAt = [&](double amount) {
        Sketch sketch = solo({}, Edges::Open);
        arrange(sketch, amount);
        return refusalOf(sketch);
    };
    CAPTURE(last, beyond);
    CHECK_FALSE(refusalAt(last));
    const auto refusal = refusalAt(beyond);
    REQUIRE(refusal);
    CHECK(refusal->problem == problem);
}

Sketch asking(Expression condition) {
    return solo(choose("x", "Actor", conditional(std::move(condition), score())));
}

ValueType checkedType(Expression value) {
    const Sketch sketch = solo(update(own("note"), call("toText", {std::move(value)})));
    return check(sketch.environment, {}).value().environment.classes[1].rule.expressions[1].arguments[0].meaning.type;
}

} // namespace

TEST_CASE("The checker refuses a name that nothing declares") {
    using enum Problem;
    expectRefusal(solo(set("this", "speed", 1)), UnknownAttribute, {"Actor", "speed"});
    expectRefusal(solo(set("x", "n", 1)), UnknownVariable, {"x"});
    expectRefusal(solo(block({choose("x", "Actor", {}), build::remove("x")})), UnknownVariable, {"x"});
    expectRefusal(solo(add(worldVariable("lives"), number(1))), UnknownWorldVariable, {"lives"});
    expectRefusal(solo(choose("x", "Yeti", {})), UnknownClass, {"Yeti"});
    expectRefusal(solo(create("x", "Yeti", {})), UnknownClass, {"Yeti"});
    expectRefusal(asking(call("maybe")), UnknownFunction, {"maybe"});
    expectRefusal(asking(external("Oracle", {})), UnknownFunction, {"Oracle"});
    expectRefusal(asking(external("KeyHeld", {{"key", text("Escape")}})), UnknownKey, {"Escape"});
    expectRefusal(asking(equals(external("AgentCount", {{"class", text("Yeti")}}), 0)), UnknownClass, {"Yeti"});

    Sketch sketch = solo({});
    sketch.environment.classes.back().picture = "lost";
    expectRefusal(sketch, UnknownPicture, {"lost"});
}

TEST_CASE("The initial state has no this and no rule can rebind it") {
    Sketch sketch;
    sketch.environment.initialState = set("this", "n", 1);
    expectRefusal(sketch, Problem::UnknownVariable, {"this"});
    expectRefusal(solo(choose("this", "Actor", {})), Problem::DuplicateName, {"this"});
}

TEST_CASE("A variable has the attributes of its declared class and its ancestors") {
    const auto reading = [](std::string_view type) {
        Sketch sketch = solo(choose("x", type, set("x", "legs", 4)));
        sketch.define("Pup", {}, "Dog");
        sketch.define("Dog", {}, "Animal").attributes = {{.name = "legs", .initial = std::int64_t{0}}};
        sketch.define("Animal");
        return sketch;
    };
    CHECK_FALSE(refusalOf(reading("Pup")));
    expectRefusal(reading("Animal"), Problem::UnknownAttribute, {"Animal", "legs"});
}

TEST_CASE("Only an Integer converts and only to a Real") {
    using enum Problem;
    CHECK_FALSE(refusalOf(solo(block({set("this", "r", 1), add(own("r"), own("n"))}))));
    expectRefusal(solo(set("this", "n", 0.5)), WrongType, {"Integer", "Real"});
    expectRefusal(solo(score(0.5)), WrongType, {"Integer", "Real"});
    expectRefusal(solo(set("this", "note", 1)), WrongType, {"String", "Integer"});
    expectRefusal(solo(add(own("note"), text("more"))), WrongType, {"Real", "String"});
    expectRefusal(solo(update(own("n"), variable("this"))), WrongType, {"Integer", "Agent"});
    expectRefusal(asking(number(1)), WrongType, {"Boolean", "Integer"});
    expectRefusal(asking(call("less", {text("a"), text("b")})), WrongType, {"Real", "String"});
    expectRefusal(asking(call("equal", {number(1), text("1")})), WrongType, {"Integer", "String"});
    expectRefusal(asking(equals(call("abs", {constant(true)}), 1)), WrongType, {"Real", "Boolean"});
    expectRefusal(solo(update(own("note"), call("toText", {variable("this")}))), WrongType, {"String", "Agent"});
}

TEST_CASE("Arithmetic on Integers alone stays Integer") {
    CHECK(checkedType(call("add", {number(1), number(2), own("n")})) == ValueType::Integer);
    CHECK(checkedType(call("add", {number(1), own("r"), number(2)})) == ValueType::Real);
    CHECK(checkedType(call("divide", {number(4), number(2)})) == ValueType::Real);
    CHECK(checkedType(call("round", {own("r")})) == ValueType::Integer);
    CHECK(checkedType(call("if", {constant(true), number(1), number(0.5)})) == ValueType::Real);
    CHECK(checkedType(call("if", {constant(true), text("a"), text("b")})) == ValueType::String);
}

TEST_CASE("Every standard function checks how many arguments it gets") {
    for (const StandardSignature& signature : standardSignatures()) {
        const std::size_t wanted = signature.parameters.size();
        const auto expectWrongCount = [&](std::size_t given) {
            expectRefusal(asking(call(signature.name, std::vector(given, number(1)))), Problem::WrongArgumentCount,
                          {std::string(signature.name), std::to_string(wanted) + (signature.variadic ? "+" : ""),
                           std::to_string(given)});
        };
        if (wanted > 0) {
            expectWrongCount(wanted - 1);
        }
        if (!signature.variadic) {
            expectWrongCount(wanted + 1);
        }
    }
}

TEST_CASE("An external call's parameters are checked by name") {
    using enum Problem;
    const Expression up = text("Up");
    expectRefusal(asking(external("KeyHeld", {})), MissingParameter, {"KeyHeld", "key"});
    expectRefusal(asking(external("KeyHeld", {{"key", up}, {"long", up}})), UnknownParameter, {"KeyHeld", "long"});
    expectRefusal(asking(external("KeyHeld", {{"key", up}, {"key", up}})), DuplicateName, {"key"});
    expectRefusal(asking(external("KeyHeld", {{"key", number(1)}})), WrongType, {"String", "Integer"});
    expectRefusal(asking(external("KeyHeld", {{"key", own("note")}})), NeedsConstant, {"key"});
    expectRefusal(asking(ahead("x", "near")), BadArgument, {"match", "near"});
    expectRefusal(asking(ahead("this")), NeedsVariable, {"found"});
    expectRefusal(solo(create("x", "Actor", conditional(ahead("x"), score()))), NeedsVariable, {"found"});
}

TEST_CASE("A refusal points at the expression and the nearest rule with an id") {
    Expression wrong = text("many");
    wrong.source = {{7, 21}};
    const Rule rule =
        block({labelled(score(), "Fine", Id{3}), labelled(block({update(own("n"), wrong)}), "Bad", Id{4})});
    const Diagnostic refusal = refusalOf(solo(rule)).value();
    CHECK(refusal.position.line == 7);
    CHECK(refusal.position.column == 21);
    CHECK(refusal.subject == Id{4});
}

TEST_CASE("An image rule only tests values and sets the image") {
    const auto problemWith = [](const Rule& imageRule) {
        Sketch sketch = solo({});
        sketch.environment.classes.back().imageRule = imageRule;
        const auto refusal = refusalOf(sketch);
        return refusal ? std::optional(refusal->problem) : std::nullopt;
    };
    const Rule show = update(own("image"), own("note"));
    CHECK_FALSE(problemWith(conditional(equals(worldVariable("score"), 1), show, show)));
    for (const Rule& rule : {set("this", "n", 1), conditional(constant(true), show, build::remove("this")),
                             conditional(no(call("chance", {number(0.5)})), show),
                             conditional(external("KeyHeld", {{"key", text("Up")}}), show),
                             update(own("image"), call("pictureOf", {variable("this")}))}) {
        CHECK(problemWith(rule) == Problem::BadImageRule);
    }
}

TEST_CASE("Inheritance must lead to VisibleClass without a cycle") {
    Sketch sketch;
    SECTION("a class that is its own parent") {
        sketch.define("A", {}, "A");
        expectRefusal(sketch, Problem::InheritanceCycle, {"A"});
    }
    SECTION("a class below a cycle is not blamed for it") {
        sketch.define("Below", {}, "A");
        sketch.define("A", {}, "B");
        sketch.define("B", {}, "A");
        const Diagnostic refusal = refusalOf(sketch).value();
        CHECK(refusal.problem == Problem::InheritanceCycle);
        CHECK(refusal.arguments != Words{"Below"});
    }
    SECTION("a parent for the root") {
        sketch.define("A");
        sketch.environment.classes.front().parent = "A";
        CHECK(refusalOf(sketch).value().problem == Problem::InheritanceCycle);
    }
    SECTION("no parent") {
        sketch.define("A", {}, "");
        expectRefusal(sketch, Problem::MissingParent, {"A"});
    }
    SECTION("an unknown parent") {
        sketch.define("A", {}, "Yeti");
        expectRefusal(sketch, Problem::UnknownClass, {"Yeti"});
    }
}

TEST_CASE("The class table supplies the root and lays out inherited attributes first") {
    const Environment environment{
        .grid = 40,
        .classes = {{.name = "Pup", .parent = "Dog", .attributes = {{.name = "age"}}},
                    {.name = "Dog", .parent = "VisibleClass", .attributes = {{.name = "legs"}}, .body = Body{{9, 8}}}}};
    const ClassTable classes = check(environment, {}).value().classes;
    CHECK(classes.find("VisibleClass") == 0U);
    CHECK(classes[1].ancestry == std::vector<std::uint32_t>{1, 2, 0});
    CHECK(classes[2].family == std::vector<std::uint32_t>{1, 2});
    CHECK(findVariable(classes[1].attributes, "legs") == slot::firstOwn);
    CHECK(findVariable(classes[1].attributes, "age") == slot::firstOwn + 1);
    CHECK(classes[0].body.size == Point{40, 40});
    CHECK(classes[1].body.size == Point{9, 8});
}

TEST_CASE("Names and ids are distinct") {
    Sketch sketch = solo({});
    Environment& environment = sketch.environment;
    SECTION("names") {
        const int part = GENERATE(range(0, 6));
        const Words repeated{"Actor", "n", "posX", "score", "Field", "face"};
        const std::string& name = repeated[part];
        if (part == 0) {
            sketch.define(name);
        } else if (part <= 2) {
            environment.classes.back().attributes = {{.name = name}};
        } else if (part == 3) {
            environment.variables.push_back({.name = name});
        } else if (part == 4) {
            environment.scenes.push_back({.name = name});
        } else {
            environment.pictures = {{.name = name}, {.name = name}};
        }
        expectRefusal(sketch, Problem::DuplicateName, {name});
    }
    SECTION("ids of classes") {
        sketch.define("A").id = Id{8};
        sketch.define("B").id = Id{8};
        expectRefusal(sketch, Problem::DuplicateId, {"8"});
    }
    SECTION("ids of attributes") {
        environment.classes.back().attributes = {{Id{8}, "a"}, {Id{8}, "b"}};
        expectRefusal(sketch, Problem::DuplicateId, {"8"});
    }
    SECTION("ids of pictures") {
        environment.pictures = {{Id{8}, "a"}, {Id{8}, "b"}};
        expectRefusal(sketch, Problem::DuplicateId, {"8"});
    }
}

TEST_CASE("A name has no stray spaces or control characters") {
    const std::string name = GENERATE("", " Cat", "Cat ", "Big  Cat", "Big\nCat", "\xff");
    Sketch sketch;
    sketch.define("Gato Pequeño");
    REQUIRE_FALSE(refusalOf(sketch));
    sketch.define(name);
    expectRefusal(sketch, Problem::BadName, {name, "64"});
}

TEST_CASE("Placements are checked in scenes and in the legend") {
    using enum Problem;
    const bool inLegend = GENERATE(false, true);
    const auto placing = [&](const Placement<std::string>& placement) {
        Sketch sketch = solo({});
        if (inLegend) {
            sketch.environment.legend = {{U'#', {placement}}};
        } else {
            sketch.environment.scenes.front().placements.edit() = {placement};
        }
        return sketch;
    };
    expectRefusal(placing({.type = "Yeti"}), UnknownClass, {"Yeti"});
    expectRefusal(placing({.type = "Actor", .picture = "lost"}), UnknownPicture, {"lost"});
    expectRefusal(placing({.type = "Actor", .settings = {{"posX", "1"}}}), UnknownAttribute, {"Actor", "posX"});
    expectRefusal(placing({.type = "Actor", .settings = {{"n", "1.5"}}}), BadValue, {"1.5", "Integer"});
    expectRefusal(placing({.type = "Actor", .rotation = HUGE_VAL}), BadValue, {"inf", "Real"});
    CHECK_FALSE(refusalOf(placing({.type = "Actor", .position = {299.5, 0}})));
    CHECK(refusalOf(placing({.type = "Actor", .position = {300, 0}})).has_value() == !inLegend);
}

TEST_CASE("The checker allows each count up to its limit") {
    using enum Problem;
    const auto classes = [](Sketch& sketch, double count) {
        while (std::ssize(sketch.environment.classes) < static_cast<int>(count)) {
            const std::string parent = sketch.environment.classes.back().name;
            sketch.define("C" + std::to_string(sketch.environment.classes.size()), {}, parent);
        }
    };
    expectLimit(classes, limits::classes, limits::classes + 1, TooManyClasses);

    const auto fill = [](std::vector<Variable>& variables, double count) {
        while (std::ssize(variables) < static_cast<int>(count)) {
            variables.push_back({.name = "v" + std::to_string(variables.size())});
        }
    };
    expectLimit([&](Sketch& s, double n) { fill(s.environment.classes.front().attributes, n - slot::firstOwn); },
                limits::attributes, limits::attributes + 1, TooManyAttributes);
    expectLimit([&](Sketch& s, double n) { fill(s.environment.variables, n); }, limits::attributes,
                limits::attributes + 1, TooManyAttributes);

    const auto name = [](Sketch& sketch, double length) {
        std::string letters;
        for (int i = 0; i < length; ++i) {
            letters += "é";
        }
        sketch.define(letters);
    };
    expectLimit(name, limits::nameLength, limits::nameLength + 1, BadName);

    const auto crowd = [](Sketch& sketch, double count) {
        sketch.environment.scenes.front().placements.edit().resize(static_cast<std::size_t>(count), {.type = "Actor"});
    };
    expectLimit(crowd, limits::agents, limits::agents + 1, LevelTooLarge);
}

TEST_CASE("Rules and expressions nest up to their limit and still run") {
    const bool inExpression = GENERATE(false, true);
    const auto nested = [&](int depth) {
        Rule rule = score();
        for (int level = 2; level < depth; ++level) {
            if (inExpression) {
                rule.expressions[1] = call("abs", {rule.expressions[1]});
            } else {
                rule = block({rule});
            }
        }
        return solo(rule);
    };
    CHECK(afterStep(nested(limits::nesting)).worldValue() == "1");
    expectRefusal(nested(limits::nesting + 1), Problem::NestedTooDeeply, {"300"});
}

TEST_CASE("The checker allows each size and value up to its limit") {
    using enum Problem;
    const auto grid = [](Sketch& s, double n) { s.environment.grid = static_cast<int>(n); };
    expectLimit(grid, limits::smallestGrid, limits::smallestGrid - 1, ValueTooSmall);
    expectLimit(grid, limits::largestGrid, limits::largestGrid + 1, ValueTooLarge);

    const auto side = GENERATE(&NamedScene::columns, &NamedScene::rows);
    const auto cells = [&](Sketch& s, double n) { s.environment.scenes.front().*side = static_cast<int>(n); };
    expectLimit(cells, 1, 0, ValueTooSmall);
    expectLimit(cells, limits::sceneCells, limits::sceneCells + 1, ValueTooLarge);

    const auto pointWith = [&](double n) { return side == &NamedScene::columns ? Point{n, 1} : Point{1, n}; };
    const auto body = [&](Sketch& s, double n) { s.environment.classes.back().body = Body{pointWith(n)}; };
    expectLimit(body, 1, 0.5, ValueTooSmall);
    expectLimit(body, limits::distance, limits::distance + 1, ValueTooLarge);
    const auto position = [&](Sketch& s, double n) { s.place("Actor", pointWith(n)); };
    expectLimit(position, -limits::distance, -limits::distance - 1, ValueTooSmall);
    expectLimit(position, limits::distance, limits::distance + 1, ValueTooLarge);

    const auto whole = [](Sketch& s, double n) { s.environment.variables[0].initial = static_cast<std::int64_t>(n); };
    expectLimit(whole, limits::wholeNumber, limits::wholeNumber + 1, BadValue);
    const auto words = [](Sketch& s, double n) {
        s.define("Poet", update(own("note"), text(std::string(static_cast<std::size_t>(n), 'a'))));
    };
    expectLimit(words, limits::textBytes, limits::textBytes + 1, BadValue);
}

TEST_CASE("Values are read strictly") {
    using enum ValueType;
    CHECK(parseValue(" +12\n", Integer) == Value(std::int64_t{12}));
    CHECK(parseValue("-1e3", Real) == Value(-1000.0));
    CHECK(parseValue("1", Boolean) == Value(true));
    CHECK(parseValue("false", Boolean) == Value(false));
    CHECK(parseValue(" as is ", String) == Value(std::string(" as is ")));
    for (const char* bad : {"", "1,5", "1 2", "+-1", "inf", "nan", "1e999", "0x10"}) {
        CAPTURE(bad);
        CHECK_FALSE(parseValue(bad, Real));
        CHECK_FALSE(parseValue(bad, Integer));
        CHECK_FALSE(parseValue(bad, Boolean));
    }
    CHECK_FALSE(parseValue("9007199254740992", Integer));
    CHECK_FALSE(parseValue("\xff", String));
}

TEST_CASE("A Real reads back exactly from its text") {
    const SeededChance chance(1);
    for (std::uint64_t i = 0; i < 500; ++i) {
        const Value real = std::ldexp(chance.unit({i}) - 0.5, static_cast<int>(chance.below({i, 1}, 400)) - 200);
        REQUIRE(parseValue(toText(real), ValueType::Real) == real);
    }
    CHECK(toText(0.1) == "0.1");
    CHECK(toText(-0.0) == "0");
}

TEST_CASE("Projection follows its formula and can be undone") {
    const SeededChance chance(1);
    for (std::uint64_t i = 0; i < 500; ++i) {
        const Point offset{quantised(chance.unit({i, 1}) * 600 - 300), quantised(chance.unit({i, 2}) * 600 - 300)};
        const double rotation = chance.unit({i, 3}) * 1440 - 720;
        const double radians = rotation * std::acos(-1.0) / 180;
        const Point projected = project(offset, rotation);
        REQUIRE(projected == Point{quantised(offset.x * std::cos(radians) + offset.y * std::sin(radians)),
                                   quantised(offset.y * std::cos(radians) - offset.x * std::sin(radians))});
        REQUIRE(project(unproject(offset, rotation), rotation) == offset);
    }
}

TEST_CASE("Angles and cells have one representative") {
    CHECK(normalAngle(-1e-20) == 0);
    CHECK(normalAngle(-450) == 270);
    CHECK(signedAngle(-180) == 180);
    CHECK(signedAngle(181) == -179);
    CHECK(cellCentre({30, -0.5}, 30) == Point{45, -15});
}

TEST_CASE("Editing a shared value leaves its copies alone") {
    const Shared<std::string> original(std::string("cat"));
    Shared<std::string> copy = original;
    CHECK(&*copy == &*original);
    copy.edit() += "s";
    CHECK(*original == "cat");
    CHECK(*copy == "cats");
}
