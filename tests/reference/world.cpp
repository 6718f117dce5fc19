#include "tests/reference/world.h"

#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica::reference {
namespace {

double wrap(double value, double size) {
    return value >= 0 && value < size ? value : std::fmod(std::fmod(value, size) + size, size);
}

/// An agent's attribute of a name and a type, or `usual` if its class declares none.
template <typename T>
T ownLook(const World& world, const Agent& agent, std::string_view name, T usual) {
    const auto slot = findVariable(world.program->classes[agent.type].attributes, name);
    return slot && std::holds_alternative<T>(agent.values[*slot]) ? std::get<T>(agent.values[*slot]) : usual;
}

} // namespace

const NamedScene& World::scene() const {
    static const NamedScene open{.edges = Edges::Open};
    return program->environment.scenes.empty() ? open : program->environment.scenes[sceneIndex];
}

bool World::isA(std::uint32_t type, std::uint32_t ancestor) const {
    return std::ranges::count(program->classes[type].ancestry, ancestor) > 0;
}

bool World::countsAs(std::uint32_t type, std::uint32_t ancestor) const {
    return isA(type, ancestor) && !(ancestor == 0 && program->classes[type].lens);
}

bool World::hasRules(std::uint32_t type) const {
    return std::ranges::any_of(program->classes[type].ancestry, [&](std::uint32_t owner) {
        const ClassDefinition& definition = program->environment.classes[owner];
        const auto isEmpty = [](const Rule& rule) { return rule.kind == Rule::Kind::Block && rule.rules.empty(); };
        return countsAs(type, owner) && !(isEmpty(definition.rule) && isEmpty(definition.earlyRule));
    });
}

Point World::sizeOf(const Agent& agent) const {
    return bodyOf(agent.type).size * (std::clamp(ownLook(*this, agent, "#size", 100.0), 0.0, 400.0) / 100);
}

bool World::isHidden(const Agent& agent) const {
    return ownLook(*this, agent, "#hidden", false);
}

Point World::clamped(Point point) const {
    if (scene().edges == Edges::Open || isInside(point)) {
        return point;
    }
    return {std::clamp(point.x, 0.0, size().x - 1), std::clamp(point.y, 0.0, size().y - 1)};
}

Agent World::newAgent(std::uint32_t type) const {
    Agent agent{type};
    std::ranges::transform(program->classes[type].attributes, std::back_inserter(agent.values), &Variable::initial);
    return agent;
}

Point World::wrapped(Point point) const {
    return scene().edges == Edges::Wrap ? Point{wrap(point.x, size().x), wrap(point.y, size().y)} : point;
}

Point World::way(Point from, Point to) const {
    return scene().edges == Edges::Wrap ? wrapped(to - from + size() * 0.5) - size() * 0.5 : to - from;
}

std::vector<Point> World::images(Point point, Point near, double reach) const {
    if (scene().edges != Edges::Wrap) {
        return {point};
    }
    const Point period = size();
    std::vector<Point> found;
    for (double j = std::ceil((near.y - reach - point.y) / period.y); point.y + j * period.y <= near.y + reach; ++j) {
        for (double i = std::ceil((near.x - reach - point.x) / period.x); point.x + i * period.x <= near.x + reach;
             ++i) {
            found.push_back(point + Point{i * period.x, j * period.y});
        }
    }
    return found;
}

int World::cellAt(Point point) const {
    point = wrapped(point);
    return isInside(point) ? static_cast<int>(point.y / grid()) * scene().columns + static_cast<int>(point.x / grid())
                           : -1;
}

double World::amountOn(const std::string& name, int cell) const {
    const auto found = cells.find({name, cell});
    return found == cells.end() ? 0 : found->second;
}

bool World::isCellTaken(int cell, std::uint32_t type) const {
    const auto [row, column] = std::div(cell, scene().columns);
    const Point centre = Point{column + 0.5, row + 0.5} * grid();
    return std::ranges::any_of(agents, [&](const auto& entry) {
        const Point body = bodyOf(entry.second.type).size;
        return countsAs(entry.second.type, type) &&
               Box::around(centre, {std::max(body.x, grid()), std::max(body.y, grid())})
                   .contains(centre + way(centre, entry.second.position()));
    });
}

double draw(std::uint64_t seed, std::uint64_t step, AgentNumber agent, std::uint64_t place, std::uint64_t attempt) {
    const auto mix = [](std::uint64_t z) {
        z += 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
        return z ^ (z >> 31U);
    };
    std::uint64_t hash = mix(seed);
    for (const std::uint64_t part : {step, static_cast<std::uint64_t>(agent), place, attempt}) {
        hash = mix(hash ^ part);
    }
    return std::ldexp(static_cast<double>(hash >> 11U), -53);
}

double numberIn(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    return typeOf(value) == ValueType::Boolean ? std::get<bool>(value) : std::get<double>(value);
}

Value asType(double number, ValueType type) {
    if (!std::isfinite(number) || (type == ValueType::Integer && std::abs(number) > limits::wholeNumber)) {
        throw Error();
    }
    if (type == ValueType::Integer) {
        return static_cast<std::int64_t>(number);
    }
    return type == ValueType::Boolean ? Value(number != 0) : Value(number + 0.0);
}

double rounded(double pixels) {
    return std::round(pixels * 1024) / 1024;
}

Point rounded(Point point) {
    return {rounded(point.x), rounded(point.y)};
}

double inFullTurn(double degrees) {
    return wrap(degrees, 360) + 0.0;
}

} // namespace mimica::reference
