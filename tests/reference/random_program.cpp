#include "tests/reference/random_program.h"

#include "asmobj/model/build.h"

#include <functional>
#include <random>
#include <span>

namespace mimica::reference {
namespace {

using namespace build;

class ProgramGenerator {
public:
    explicit ProgramGenerator(std::uint32_t seed) : mEngine(seed) {}

    Environment environment() {
        Environment made{
            .variables = {{.name = "score", .initial = std::int64_t{0}}, {.name = "level", .initial = 1.5}}};
        addDynamicVariables(made);
        made.classes.push_back({.name = std::string(rootClassName),
                                .attributes = {{.name = "n", .initial = std::int64_t{0}},
                                               {.name = "r", .initial = 0.5},
                                               {.name = "note", .initial = std::string()}},
                                .methods = {{"act", firing({add(location(selfName, "n"), number(1))})}}});
        if (mIsGame) {
            made.variables.push_back({.name = "reply", .initial = std::string()});
            made.sounds = {{.id = Id{9001}, .name = "beep"}, {.id = Id{9002}, .name = "tune"}};
            made.classes[0].attributes.push_back({.name = "#size", .initial = 100.0});
            made.classes[0].attributes.push_back({.name = "#hidden", .initial = false});
        }
        if (mIsScience) {
            addScienceValues(made);
        }
        for (const std::string name : {"A", "B", "C", "D"}) {
            made.classes.push_back(classNamed(name));
        }
        made.scenes.push_back(scene("Field"));
        if (mIsGame) {
            made.scenes.push_back(scene("Cave"));
        }
        mVariables.clear();
        if (mUsesWholeLanguage && oneIn(2)) {
            (oneIn(2) ? made.director : made.sceneRules.emplace_back(NamedRule{"Field"}).rule) = card(1);
        }
        if (oneIn(5)) {
            addActors(made);
        }
        return made;
    }

private:
    int below(int count) { return static_cast<int>(mEngine() % static_cast<unsigned>(count)); }
    bool oneIn(int count) { return below(count) == 0; }

    template <typename T>
    T oneOf(std::initializer_list<T> options) {
        return options.begin()[below(static_cast<int>(options.size()))];
    }

    /// Calls a random maker. Unless the program uses the whole language, only the first `basicCount` can be chosen.
    template <typename T>
    T makeOne(const std::vector<std::function<T()>>& makers, int basicCount) {
        return makers[static_cast<std::size_t>(
            below(mUsesWholeLanguage && oneIn(2) ? static_cast<int>(makers.size()) : basicCount))]();
    }

    std::string className() { return oneOf({"A", "A", "B", "C", "D"}); }
    std::string anyVariable() {
        return mVariables[static_cast<std::size_t>(below(static_cast<int>(mVariables.size())))];
    }
    std::string target() { return mTouchesOthers && oneIn(3) ? anyVariable() : mVariables.front(); }
    double angle() { return mIsOffGrid && oneIn(2) ? below(3600) / 10.0 - 90 : 90.0 * (below(6) - 1); }
    double distance() { return mIsOffGrid && oneIn(2) ? below(120) / 2.0 - 30 : 30.0 * (below(3) - 1); }

    /// Adds world variables with formulas and data. Rules read "gauge" and "weather"; no rule depends on the others, so
    /// those may have no value.
    void addDynamicVariables(Environment& made) {
        const auto summary = [&](std::string_view name) {
            return external(name, {{"class", text(className())}, {"attribute", text(oneOf({"n", "r", "posX"}))}});
        };
        const auto earlier = [&](std::string_view name) {
            return external("Earlier", {{"variable", text(name)}, {"steps", number(below(4))}});
        };
        const auto derive = [&](std::string name, Expression formula) {
            made.variables.push_back({.name = std::move(name), .initial = 0.25, .expression = std::move(formula)});
        };
        derive("ratio", call("divide", {worldVariable("extreme"), worldVariable("score")}));
        derive("extreme", summary(oneOf({"AgentMean", "AgentMin", "AgentMax"})));
        derive("trend", call("add", {earlier("trend"), earlier("extreme"), worldVariable("gauge")}));
        derive("gauge", oneIn(2) ? call("add", {worldVariable("level"), earlier("score"), call("step")})
                                 : call("divide", {summary("AgentSum"), number(7)}));
        made.variables.push_back({.name = "weather",
                                  .initial = 0.0,
                                  .data = DataColumn{"", Shared(std::vector{0.5, -2.0, 3.25}), oneIn(2)}});
    }

    /// Adds two cell values with their summaries, a value that holds a character, and a pen.
    void addScienceValues(Environment& made) {
        made.variables[1].id = Id{9100};
        const auto rate = [&] {
            return CellValue::Rate{oneOf({0.0, 12.5, 50.0, 100.0}), oneIn(4) ? Id{9100} : Id::None};
        };
        for (const auto& [id, name] : {std::pair(Id{9101}, "heat"), std::pair(Id{9102}, "food")}) {
            made.variables.push_back(
                {.id = id,
                 .name = name,
                 .initial = oneOf({0.0, 0.0, 2.5, -1.0}),
                 .cells = CellValue{rate(), rate(), oneIn(3), oneIn(3) ? std::optional(7.0) : std::nullopt}});
        }
        made.variables.push_back({.name = "peak",
                                  .initial = 0.0,
                                  .expression = external(oneOf({"CellMean", "CellMin", "CellMax"}), {anyCells()})});
        made.classes[0].attributes.push_back({.name = "friend", .initial = std::int64_t{0}, .holdsCharacter = true});
        made.classes[0].attributes.push_back({.name = "#pen", .initial = oneOf({0.0, 2.0})});
        made.classes[0].attributes.push_back({.name = "#ink", .initial = blackInk});
    }

    std::pair<std::string, Expression> anyCells() { return {"cells", text(oneOf({"heat", "food"}))}; }

    /// Gives a class starting values, and an attribute that an agent gains when it becomes one of the class.
    void addStarts(ClassDefinition& type) {
        const auto formula = [&] {
            return oneOf({number(3), call("randomReal", {number(-1), location(selfName, "n")}),
                          call("multiply", {location(selfName, "posX"), worldVariable("level")}),
                          call("add", {location(selfName, "r"), worldVariable("gauge")}),
                          external("CellAmount", {{"who", variable(selfName)}, anyCells()})});
        };
        type.attributes.push_back({.name = "own" + type.name, .initial = 1.0});
        for (const std::string& name : {std::string("r"), "own" + type.name}) {
            if (oneIn(2)) {
                type.starts.push_back(update(location(selfName, name), formula()));
            }
        }
        if (oneIn(2)) {
            type.starts.push_back(update(location(selfName, "n"), call("randomInteger", {number(0), number(3)})));
        }
    }

    Expression scienceReal() {
        return makeOne<Expression>(
            {[&] { return call("randomReal", {whole(0), number(5)}); },
             [&] { return external("CellAmount", {anybody(), anyCells()}); },
             [&] {
                 return external("UphillBearing",
                                 {anybody(), anyCells(), {"down", constant(oneIn(2))}, {"ahead", constant(oneIn(2))}});
             },
             [&] { return worldVariable(oneOf({"heat", "peak"})); },
             [&] {
                 const std::string each = declare();
                 return call(oneOf({"sumOf", "minOf", "maxOf"}),
                             {variable(each), described(each, 0), location(each, oneOf({"n", "r"}))});
             }},
            5);
    }

    Rule scienceAction(const std::string& who) {
        const std::pair whom(std::string("who"), variable(who));
        return makeOne<Rule>(
            {[&] { return command(oneOf({"SetCell", "AddToCell"}), {whom, anyCells(), {"amount", real()}}); },
             [&] { return update(location(who, "r"), scienceReal()); },
             [&] {
                 return update(location(who, "friend"), oneIn(2) ? call("idOf", {variable(anyVariable())})
                                                                 : call("randomInteger", {number(0), number(8)}));
             },
             [&] {
                 return oneIn(8) ? command("ClearTrails", {})
                                 : update(location(who, oneOf({"#pen", "#ink"})), whole(0));
             },
             [&] {
                 return command("Spread", {whom, {"scent", text("food")}, {"reach", number(2)}, {"around", text("D")}});
             },
             [&] { return birth(); }},
            6);
    }

    ClassDefinition classNamed(const std::string& name) {
        ClassDefinition type{.name = name, .parent = name == "B" ? "A" : std::string(rootClassName)};
        const double side = mIsOffGrid && oneIn(3) ? oneOf({10.0, 44.0}) : oneOf({30.0, 30.0, 30.0, 20.0});
        type.body =
            Body{.size = {side, oneIn(8) ? 16 : side}, .solid = mHasSolids && !oneIn(3), .period = oneIn(8) ? 2 : 1};
        if (mHasPlayer) {
            type.body->draggable = !oneIn(3);
            type.body->layer = below(2);
        }
        if (mIsScience) {
            addStarts(type);
        }
        mVariables = {std::string(selfName)};
        if (oneIn(3)) {
            mMayCall = false;
            type.methods.push_back({"act", oneIn(2) ? card(1) : block({card(0), callMethod("act", true)})});
            mMayCall = true;
        }
        for (int cards = name == "D" ? below(2) : 1 + below(3); cards > 0; --cards) {
            (mHasEarlyRules && oneIn(3) ? type.earlyRule : type.rule).rules.push_back(card(2));
        }
        return type;
    }

    NamedScene scene(const std::string& name) {
        NamedScene made{.name = name, .columns = 3 + below(9), .rows = 3 + below(7)};
        made.edges =
            oneOf({Edges::Wrap, Edges::Wrap, Edges::Wrap, Edges::Block, Edges::Block, Edges::Remove, Edges::Open});
        made.scheduler = oneIn(5) ? oneOf({Scheduler::Random, Scheduler::Sequential}) : Scheduler::Together;
        for (int count = 4 + below(30); count > 0; --count) {
            Placement<std::string> one{className(), Point{below(made.columns) + 0.5, below(made.rows) + 0.5} * 30,
                                       angle()};
            if (mIsOffGrid && oneIn(4)) {
                one.position = one.position + Point{below(30) - 15.0, below(30) - 15.0};
            }
            one.settings.push_back({"n", std::to_string(below(4))});
            if (mIsGame && oneIn(3)) {
                one.settings.push_back({"#size", std::to_string(sizePercent())});
                one.settings.push_back({"#hidden", oneIn(3) ? "true" : "false"});
            }
            made.placements.edit().push_back(one);
        }
        made.music = mIsGame && oneIn(2) ? "tune" : "";
        if (oneIn(4)) {
            made.fills.push_back({className(), 1.0 * below(8), oneOf({"", "level", "gauge"}),
                                  oneOf({FillUnit::Characters, FillUnit::Percent}),
                                  oneOf({RandomFacing::Right, RandomFacing::FourWays}), oneIn(2)});
        }
        if (mIsScience) {
            made.paint = Shared(std::vector<PaintedCells>{{Id{9101}, below(5), below(5), 1 + below(8), 40},
                                                          {Id{9101}, below(5), below(5), 3, -6}});
            made.fills.push_back(
                {.type = className(), .amount = 3, .region = Region{below(4), below(4), 1 + below(4), 1 + below(4)}});
        }
        return made;
    }

    Expression whole(int depth) {
        if (depth == 0) {
            return oneIn(2) ? number(below(4)) : location(anyVariable(), "n");
        }
        return makeOne<Expression>(
            {[&] { return whole(0); },
             [&] { return call(oneOf({"add", "subtract", "min"}), {whole(depth - 1), whole(0)}); },
             [&] { return call("modulo", {call("multiply", {whole(depth - 1), call("step")}), number(5)}); },
             [&] { return call("randomInteger", {number(0), number(3)}); },
             [&] { return call("if", {condition(depth - 1), whole(depth - 1), whole(0)}); },
             [&] { return call("modulo", {worldVariable("score"), number(7)}); },
             [&] { return external("AgentCount", {{"class", text(className())}}); },
             [&] { return external("AgeOf", {{"who", variable(anyVariable())}}); },
             [&] { return call("quotient", {number(7), oneIn(4) ? whole(0) : number(2)}); },
             [&] { return call("length", {location(anyVariable(), "note")}); },
             [&] { return external("ScentAt", {{"who", variable(anyVariable())}, {"scent", text("trail")}}); }},
            7);
    }

    int sizePercent() { return oneOf({25, 50, 120, 200, 450}); }
    std::pair<std::string, Expression> anybody() { return {"who", variable(anyVariable())}; }

    /// A part of a bounce off the edges, or off the agent that was found last.
    Expression rebound(const std::string& who, std::string_view part) {
        const std::pair whom(std::string("who"), variable(who));
        if (mVariables.back() == who && !oneIn(8)) {
            return external("EdgeRebound", {whom, {"within", number(oneOf({0, 15, 40}))}, {"part", text(part)}});
        }
        return external(
            "Rebound",
            {whom, {"off", variable(mVariables.back())}, {"aims", constant(oneIn(2))}, {"part", text(part)}});
    }

    Expression gameReal() {
        if (mHasPlayer && oneIn(3)) {
            return external(oneOf({"PointerX", "PointerY"}), {});
        }
        if (oneIn(2)) {
            return rebound(mVariables.front(), oneOf({"rotation", "x", "y", "normalY", "turns"}));
        }
        return external("Clearance", {anybody(),
                                      {"heading", number(angle())},
                                      {"distance", number(3 * distance())},
                                      {"solids", constant(!oneIn(3))}});
    }

    Expression playerCondition() {
        return makeOne<Expression>(
            {[&] { return external(oneOf({"HasPointer", "PointerDown", "Asking"}), {}); },
             [&] { return external(oneOf({"PointedAt", "Clicked", "Dragged", "Dropped"}), {anybody()}); },
             [&] { return external("Answered", {{"variable", text(oneOf({"score", "level", "reply"}))}}); },
             [&] {
                 return external("SameWords",
                                 {{"one", worldVariable("reply")}, {"other", text(oneOf({"éva×", "ÉVA÷", "3"}))}});
             }},
            4);
    }

    Rule travel(const std::string& who) {
        return command("Travel", {{"who", variable(who)},
                                  {"scene", text(oneOf({"Field", "Cave"}))},
                                  {"x", number(below(3000) / 10.0 - 30)},
                                  {"y", number(below(300) - 30)}});
    }

    Rule gameAction(const std::string& who) {
        const auto words = [&] { return std::pair(std::string("text"), call("concat", {text("Is it "), whole(0)})); };
        const auto bounce = [&](std::string_view attribute, std::string_view part) {
            return update(location(who, attribute), rebound(who, part));
        };
        return makeOne<Rule>(
            {[&] { return update(location(who, "r"), gameReal()); },
             [&] { return update(location(who, "r"), gameReal()); }, [&] { return bounce("rotation", "rotation"); },
             [&] { return block({bounce("posX", "x"), bounce("posY", "y"), bounce("rotation", "rotation")}); },
             [&] {
                 return oneIn(2) ? update(location(who, "#size"), number(sizePercent()))
                                 : update(location(who, "#hidden"), constant(oneIn(2)));
             },
             [&] { return oneIn(4) ? command("GoToScene", {{"scene", text("Cave")}}) : travel(who); },
             [&] {
                 return mHasPlayer ? command("Ask", {words(), {"variable", text(oneOf({"score", "level", "reply"}))}})
                                   : command("Announce", {words()});
             },
             [&] {
                 return oneIn(3)
                            ? command("StopSounds", {})
                            : command(oneOf({"PlaySound", "PlayMusic"}), {{"sound", text(oneOf({"beep", "tune"}))}});
             },
             [&] {
                 return command("SetVolume", {{"percent", call("multiply", {whole(0), number(oneOf({40, -10}))})}});
             }},
            9);
    }

    Expression real() {
        if (mIsScience && oneIn(3)) {
            return scienceReal();
        }
        return makeOne<Expression>(
            {[&] { return call("random"); }, [&] { return call("divide", {location(anyVariable(), "r"), number(3)}); },
             [&] { return whole(1); },
             [&] { return call("multiply", {number(0.1), worldVariable(oneOf({"level", "gauge", "weather"}))}); },
             [&] {
                 return external(oneOf({"Distance", "Bearing"}),
                                 {{"from", variable(anyVariable())}, {"to", variable(anyVariable())}});
             }},
            5);
    }

    Expression area(const std::string& found) {
        const Point centre{distance(), distance()};
        const Point half{oneOf({15.0, 15.0, 45.0, 45.0, 30.0}), oneOf({15.0, 15.0, 45.0, 10.0})};
        return external("RectangularArea",
                        {{"base", variable(oneIn(6) ? anyVariable() : mVariables.front())},
                         {"left", number(centre.x - half.x)},
                         {"top", number(centre.y - half.y)},
                         {"right", oneIn(12) ? call("multiply", {number(30), call("min", {whole(0), number(3)})})
                                             : number(centre.x + half.x)},
                         {"bottom", number(centre.y + half.y)},
                         {"found", variable(found)},
                         {"turns", constant(!oneIn(3))},
                         {"match", text(oneOf({"centre", "centre", "centre", "touching", "body"}))},
                         {"heading", number(oneIn(6) ? oneOf({45.0, 90.0}) : 0)}});
    }

    Expression search(const std::string& found) {
        if (mVariables.empty() || oneIn(15)) {
            return external("Anywhere", {{"found", variable(found)}});
        }
        const std::pair sought(std::string("found"), variable(found));
        const std::pair base(std::string("base"), variable(mVariables.front()));
        if (mIsScience && oneIn(4)) {
            return oneIn(2) ? external("Held", {sought, {"id", location(anyVariable(), "friend")}})
                            : external("Holding", {{"class", text(oneOf({"A", "VisibleClass"}))},
                                                   {"attribute", text("friend")},
                                                   sought,
                                                   base});
        }
        if (mIsGame && oneIn(2)) {
            return external(mHasPlayer && oneIn(2) ? "DroppedOn" : "Touched", {sought, base});
        }
        switch (below(12)) {
        case 0:
            return external("Within", {sought, base, {"distance", number(30 + 15 * below(3))}});
        case 1:
            return external("Met", {sought, base});
        case 3:
            return external("Touched", {sought, base});
        case 2:
            return external("Row", {sought, base, {"x", number(30)}, {"y", number(30 * below(2))}});
        default:
            return area(found);
        }
    }

    /// Makes a search, perhaps with a further condition on the agent that it finds.
    Expression described(const std::string& found, int depth) {
        Expression first = oneIn(6) ? call("or", {search(found), search(found)}) : search(found);
        if (oneIn(2)) {
            return first;
        }
        mVariables.push_back(found);
        Expression more = oneIn(4)   ? call("not", {search(found)})
                          : oneIn(2) ? condition(depth)
                                     : call("less", {location(found, "n"), whole(0)});
        mVariables.pop_back();
        return call("and", {std::move(first), std::move(more)});
    }

    /// Makes up a variable name, which the card under construction will declare.
    std::string declare() { return mDeclared.emplace_back(std::string("x").append(std::to_string(++mNames))); }

    Expression condition(int depth) {
        if (mHasPlayer && oneIn(3)) {
            return playerCondition();
        }
        const int less = std::max(0, depth - 1);
        return makeOne<Expression>(
            {[&] {
                 return call(oneOf({"less", "equal", "notEqual", "greater", "lessOrEqual", "greaterOrEqual"}),
                             {whole(less), whole(0)});
             },
             [&] {
                 return oneIn(4) ? call("chanceFor", {number(0.5), variable(anyVariable())})
                                 : call("chance", {number(0.6)});
             },
             [&] { return call("not", {depth > 0 ? described(declare(), less) : search(declare())}); },
             [&] {
                 return depth > 0 ? call(oneOf({"and", "or", "xor"}), {condition(less), condition(less)})
                                  : search(declare());
             },
             [&] { return call("not", {depth > 0 ? condition(less) : call("chance", {number(0.3)})}); },
             [&] {
                 const std::string counted = declare();
                 return call("less", {call("count",
                                           {variable(counted), depth > 0 ? described(counted, less) : search(counted)}),
                                      whole(0)});
             },
             [&] {
                 return external("AtEdge",
                                 {{"who", variable(anyVariable())}, {"side", text(oneOf({"any", "ahead", "top"}))}});
             },
             [&] { return external("Received", {{"who", variable(anyVariable())}, {"message", text("hi")}}); },
             [&] { return call("equal", {location(anyVariable(), "note"), location(anyVariable(), "note")}); },
             [&] { return external("KeyHeld", {{"key", text("Up")}}); }},
            6);
    }

    std::vector<Rule> placed(const std::string& who, const std::string& by) {
        const Point offset{distance(), distance()};
        const bool turns = !oneIn(3);
        const auto along = [&](const char* coordinate, const char* function, double plain) {
            const Expression way =
                turns ? call(function, {number(offset.x), number(offset.y), location(by, "rotation")}) : number(plain);
            return update(location(who, coordinate), call("add", {location(by, coordinate), way}));
        };
        std::vector<Rule> rules{along("posX", "projX", offset.x), along("posY", "projY", offset.y)};
        if (oneIn(6)) {
            rules.erase(rules.begin() + below(2));
        }
        return rules;
    }

    Rule birth() {
        const std::string name = std::string("born").append(std::to_string(++mNames));
        std::vector<Rule> rules = placed(name, anyVariable());
        rules.push_back(oneIn(2) ? update(location(name, "rotation"), number(angle()))
                                 : update(location(name, "n"), whole(0)));
        if (mUsesWholeLanguage && oneIn(5)) {
            rules.push_back(oneIn(3) ? build::remove(name) : add(location(name, oneOf({"n", "posX"})), number(30)));
        }
        if (mIsScience && oneIn(2)) {
            rules.push_back(add(location(name, "r"), number(0.25)));
        }
        const bool inherits = mIsScience && mVariables.front() == selfName && oneIn(2);
        Rule creation = create(name, inherits ? std::string(rootClassName) : className(), block(std::move(rules)));
        creation.inherited = inherits;
        return creation;
    }

    Rule action() {
        const std::string who = target();
        if (mIsScience && oneIn(3)) {
            return scienceAction(who);
        }
        if (mIsGame && oneIn(2)) {
            return gameAction(who);
        }
        const auto move = [&] { return block(placed(who, who)); };
        const std::pair whom(std::string("who"), variable(who));
        return makeOne<Rule>(
            {move, move, move,
             [&] {
                 return update(location(who, "rotation"), call("add", {location(who, "rotation"), number(angle())}));
             },
             [&] { return (oneIn(2) ? update : add)(location(who, "n"), whole(1)); },
             [&] { return (oneIn(2) ? update : add)(location(who, "r"), real()); },
             [&] {
                 return oneIn(2) ? add(worldVariable("score"), whole(0))
                                 : add(location(who, "rotation"), number(angle()));
             },
             [&] { return oneIn(2) ? build::remove(who) : command("Become", {whom, {"class", text(className())}}); },
             [&] { return birth(); },
             [&] {
                 return conditional(call("less", {whole(0), number(2)}), add(location(who, "n"), number(1)),
                                    update(location(who, "r"), real()));
             },
             [&] { return add(location(who, oneOf({"posX", "posY"})), number(distance())); },
             [&] { return (oneIn(2) ? update : add)(worldVariable("level"), real()); },
             [&] { return update(worldVariable("score"), whole(0)); },
             [&] { return block({move(), command("SkipPath", {whom})}); },
             [&] { return update(location(who, "note"), call("concat", {text("n"), whole(0)})); },
             [&] {
                 return oneIn(2) ? command("Tell", {whom, {"message", text("hi")}})
                                 : command("Say", {whom, {"text", call("toText", {whole(0)})}});
             },
             [&] {
                 return command("Spread",
                                {whom, {"scent", text("trail")}, {"reach", number(3)}, {"around", text("D")}});
             },
             [&] { return mMayCall && mVariables.front() == selfName ? callMethod("act") : move(); },
             [&] {
                 return oneIn(10) ? (oneIn(2) ? end(Outcome::Won) : command("RestartScene", {})) : firing({move()});
             }},
            10);
    }

    Rule actions() {
        std::vector<Rule> rules;
        for (int count = oneIn(2) ? 1 : below(4); count > 0; --count) {
            rules.push_back(action());
        }
        return oneIn(4) ? block(std::move(rules)) : firing(std::move(rules));
    }

    /// Makes a conditional that binds an agent for its then clause.
    Rule finding(int depth) {
        const std::string found = declare();
        const bool picksAnyone = oneIn(8);
        Expression test = picksAnyone ? call("less", {location(found, "n"), number(2)}) : described(found, 1);
        mVariables.push_back(found);
        if (!picksAnyone && oneIn(5)) {
            test = call("lowest", {variable(found), test, oneIn(2) ? location(found, "n") : real()});
        }
        const bool findsTwo = oneIn(4);
        if (findsTwo) {
            const std::string second = declare();
            test = call("and", {test, described(second, 0), call("notEqual", {variable(found), variable(second)})});
            mVariables.push_back(second);
        }
        Rule then = oneIn(4) ? card(depth - 1) : actions();
        mVariables.resize(mVariables.size() - (findsTwo ? 2 : 1));
        return mVariables.empty() || oneIn(2) ? conditional(test, then) : conditional(test, then, card(depth - 1));
    }

    Rule body(int depth) {
        const int kind = mVariables.empty() ? 0 : below(depth > 0 ? 12 : 9);
        if (kind < 3 && depth >= 0) {
            return finding(depth);
        }
        if (kind < 7 && depth >= 0) {
            Expression test = condition(2);
            Rule then = actions();
            return oneIn(2) ? conditional(test, then) : conditional(test, then, card(depth - 1));
        }
        if (kind < 9) {
            return mMayCall && mVariables.front() == selfName && oneIn(4) ? callMethod("act") : actions();
        }
        if (kind == 9 && mUsesWholeLanguage) {
            const std::string each = std::string("each").append(std::to_string(++mNames));
            Expression which = oneIn(4) ? call("equal", {location(each, "n"), number(1)}) : described(each, 0);
            mVariables.push_back(each);
            Rule loop = forAll(each, className(), which, block({add(location(each, "n"), number(1))}));
            mVariables.pop_back();
            return oneIn(2) ? loop : firing({loop, action()});
        }
        const Selection selection = oneOf({Selection::First, Selection::Random, Selection::Turns});
        return select(selection, {card(depth - 1), card(depth - 1), card(0)});
    }

    /// Adds lifetimes, perhaps a camera, and a Director that sends signals and restarts the scene.
    void addActors(Environment& made) {
        const auto cue = [this] {
            return oneOf({Cue(), Cue(), Cue{Cue::When::Signal}, Cue{Cue::When::Steps, 1 + below(4)}});
        };
        made.classes[0].attributes[0].id = Id{9000};
        for (ClassDefinition& type : std::span(made.classes).subspan(1)) {
            if (!oneIn(3)) {
                type.lifetime = Lifetime{cue(), cue(), oneIn(3) ? Id{9000} : Id::None, oneIn(2), oneIn(2)};
            }
        }
        if (oneIn(2)) {
            made.classes.back().lens = Lens();
        }
        const auto at = [&](const Rule& rule) {
            return conditional(call("equal", {external("SceneAge", {}), number(below(4))}), rule);
        };
        const auto signal = [&](std::string_view message) {
            return at(command("Broadcast", {{"class", text(className())}, {"message", text(std::string(message))}}));
        };
        made.director =
            block({made.director, signal(startSignal), signal(stopSignal), at(command("RestartScene", {}))});
    }

    /// Makes a rule, wrapped in the ChooseRules that declare its variables.
    Rule card(int depth) {
        const std::vector<std::string> outer = std::exchange(mDeclared, {});
        Rule rule = body(depth);
        for (const std::string& name : std::exchange(mDeclared, outer)) {
            rule = choose(name, oneIn(8) ? std::string(rootClassName) : className(), std::move(rule));
        }
        return rule;
    }

    std::mt19937 mEngine;
    bool mIsOffGrid = oneIn(3);
    bool mUsesWholeLanguage = oneIn(2);
    bool mHasSolids = !oneIn(3);
    bool mTouchesOthers = !oneIn(3);
    bool mHasEarlyRules = oneIn(3);
    /// A game has own looks, bounces, sounds and a second scene. With a player, it has the pointer and questions too.
    bool mIsGame = oneIn(3);
    bool mHasPlayer = mIsGame && !oneIn(3);
    /// Science has cell values, summaries, links, pens, starting values and newborns of their parent's kind.
    bool mIsScience = oneIn(3);
    bool mMayCall = true;
    int mNames = 0;
    /// The variables that are bound. The first is `this`, if the rule has one.
    std::vector<std::string> mVariables;
    std::vector<std::string> mDeclared;
};

} // namespace

Environment randomProgram(std::uint32_t seed) {
    return ProgramGenerator(seed).environment();
}

} // namespace mimica::reference
