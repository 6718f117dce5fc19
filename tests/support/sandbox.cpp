#include "tests/support/sandbox.h"

#include "interpreter/start.h"

#include <stdexcept>

namespace mimica {

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << toText(point.x) << ", " << toText(point.y) << ')';
}

} // namespace mimica

namespace mimica::sandbox {
namespace {

template <typename T>
T succeeded(Result<T> result) {
    if (!result) {
        std::string message = "problem " + std::to_string(static_cast<int>(result.error().problem));
        for (const std::string& argument : result.error().arguments) {
            message += " | " + argument;
        }
        throw std::runtime_error(message);
    }
    return std::move(*result);
}

Rule moveAlong(std::string_view who, Expression x, Expression y) {
    return block({update(location(who, "posX"), call("add", {location(who, "posX"), std::move(x)})),
                  update(location(who, "posY"), call("add", {location(who, "posY"), std::move(y)}))});
}

} // namespace

Point cell(int column, int row) {
    return {30.0 * column + 15, 30.0 * row + 15};
}

Expression own(std::string_view attribute) {
    return location(selfName, attribute);
}

Expression equals(Expression value, double wanted) {
    return call("equal", {std::move(value), number(wanted)});
}

Expression no(Expression condition) {
    return call("not", {std::move(condition)});
}

Expression area(std::string_view found, const Box& box, std::string_view match, bool turns) {
    return external("RectangularArea", {{"base", variable(selfName)},
                                        {"left", number(box.low.x)},
                                        {"top", number(box.low.y)},
                                        {"right", number(box.high.x)},
                                        {"bottom", number(box.high.y)},
                                        {"found", variable(found)},
                                        {"turns", constant(turns)},
                                        {"match", text(match)}});
}

Expression ahead(std::string_view found, std::string_view match) {
    return area(found, {{15, -15}, {45, 15}}, match);
}

Rule set(std::string_view who, std::string_view attribute, double value) {
    return update(location(who, attribute), number(value));
}

Rule score(double amount) {
    return add(worldVariable("score"), number(amount));
}

Rule moveBy(std::string_view who, Point offset) {
    return moveAlong(who, number(offset.x), number(offset.y));
}

Rule slideBy(std::string_view who, Point offset) {
    return block({add(location(who, "posX"), number(offset.x)), add(location(who, "posY"), number(offset.y))});
}

Rule forward() {
    return moveAlong(selfName, call("projX", {number(30), number(0), own("rotation")}),
                     call("projY", {number(30), number(0), own("rotation")}));
}

Rule createAt(std::string_view className, Point position) {
    return create("born", className, block({set("born", "posX", position.x), set("born", "posY", position.y)}));
}

Rule whenAhead(std::string_view className, std::vector<Rule> actions) {
    return choose("x", className, conditional(ahead("x"), firing(std::move(actions))));
}

Rule labelled(Rule rule, std::string label, Id id) {
    rule.label = std::move(label);
    rule.id = id;
    return rule;
}

Sketch::Sketch(Edges edges) {
    environment.variables = {{.name = "score", .initial = std::int64_t{0}}};
    environment.scenes = {{.name = "Field", .columns = 10, .rows = 10, .edges = edges}};
    define(std::string(rootClassName), {}, "").attributes = {{.name = "n", .initial = std::int64_t{0}},
                                                             {.name = "r", .initial = 0.0},
                                                             {.name = "note", .initial = std::string()}};
}

ClassDefinition& Sketch::define(std::string name, Rule rule, std::string_view parent) {
    environment.classes.push_back({.name = std::move(name), .parent = std::string(parent), .rule = std::move(rule)});
    return environment.classes.back();
}

ClassDefinition& Sketch::defineSolid(std::string name, Rule rule) {
    ClassDefinition& definition = define(std::move(name), std::move(rule));
    definition.body = Body{.solid = true};
    return definition;
}

AgentId Sketch::place(std::string className, Point position, double rotation, int n) {
    auto& placements = environment.scenes.front().placements.edit();
    placements.push_back({.type = std::move(className), .position = position, .rotation = rotation});
    if (n != 0) {
        placements.back().settings.push_back({"n", std::to_string(n)});
    }
    return placements.size();
}

Trial::Trial(const Sketch& sketch, std::uint64_t seed, Externals externals)
    : program(succeeded(compile(sketch.environment, std::move(externals)))), chance(seed),
      state(succeeded(start(*program, chance))) {}

Trial& Trial::advance(int steps) {
    StepOptions traced = options;
    traced.trace = &trace;
    for (int i = 0; i < steps; ++i) {
        trace.clear();
        succeeded(step(*program, state, input, chance, traced));
    }
    return *this;
}

Diagnostic Trial::failure() {
    const std::string before = dump();
    const auto result = step(*program, state, input, chance, options);
    if (result) {
        throw std::runtime_error("the step did not fail");
    }
    if (dump() != before) {
        throw std::runtime_error("a failed step changed the state");
    }
    return result.error();
}

std::string Trial::value(AgentId id, std::string_view attribute) const {
    const std::vector<Variable>& attributes = program->classes[agent(id).table].attributes;
    const std::uint32_t slot = findVariable(attributes, attribute).value();
    return toText(state.texts->decode(state.value(agent(id), slot), typeOf(attributes[slot].initial)));
}

std::string Trial::worldValue(std::string_view name) const {
    const std::vector<Variable>& variables = program->environment.variables;
    const std::uint32_t slot = findVariable(variables, name).value();
    return toText(state.texts->decode(state.worldValues[slot], typeOf(variables[slot].initial)));
}

Verdicts Trial::verdicts(AgentId id) const {
    Verdicts result;
    for (const FiringRecord& record : trace) {
        if (record.actor == id) {
            result.push_back(record.verdict);
        }
    }
    return result;
}

std::string Trial::dump() const {
    std::string out = "step " + std::to_string(state.step) + " next " + std::to_string(state.nextId) + " " +
                      std::string(outcomeNames[state.outcome]);
    for (const Variable& variable : program->environment.variables) {
        out += " " + variable.name + "=" + worldValue(variable.name);
    }
    for (const AgentRef each : state.agentsById()) {
        const ClassInfo& type = program->classes[each.table];
        out += "\n" + std::to_string(state.id(each)) + " " + type.name;
        for (std::uint32_t slot = 0; slot < type.attributes.size(); ++slot) {
            out += " " + toText(state.texts->decode(state.value(each, slot), typeOf(type.attributes[slot].initial)));
        }
    }
    return out;
}

Trial afterStep(const Sketch& sketch, std::uint64_t seed) {
    Trial trial(sketch, seed);
    trial.advance();
    return trial;
}

Sketch solo(Rule rule, Edges edges) {
    Sketch sketch(edges);
    sketch.define("Actor", std::move(rule));
    sketch.place("Actor", cell(5, 5));
    return sketch;
}

std::optional<Diagnostic> refusalOf(const Sketch& sketch) {
    const auto program = compile(sketch.environment);
    return program ? std::nullopt : std::optional(program.error());
}

} // namespace mimica::sandbox
