#include "tests/reference/senses.h"

#include "asmobj/support/decimals.h"
#include "tests/reference/bouncing.h"

#include <algorithm>
#include <functional>
#include <numbers>
#include <numeric>

namespace mimica::reference {
namespace {

constexpr double areaTolerance = 1.0 / 2048;

double lengthOf(Point way) {
    return std::sqrt(way.x * way.x + way.y * way.y);
}

struct SenseCall {
    const World& world;
    const std::vector<Value>& arguments;

    [[nodiscard]] double number(std::size_t place) const { return numberIn(arguments[place]); }
    [[nodiscard]] const std::string& text(std::size_t place) const { return std::get<std::string>(arguments[place]); }
    [[nodiscard]] AgentNumber id(std::size_t place) const { return std::get<AgentNumber>(arguments[place]); }
    [[nodiscard]] const Agent& agent(std::size_t place) const { return world.agents.at(id(place)); }
    [[nodiscard]] std::uint32_t type(std::size_t place) const {
        return world.program->classes.find(text(place)).value();
    }

    /// The agents of a class, other than `except`, that pass a test.
    [[nodiscard]] std::vector<AgentNumber> those(std::uint32_t wanted, AgentNumber except,
                                                 const std::function<bool(const Agent&)>& test) const {
        std::vector<AgentNumber> found;
        for (const auto& [who, other] : world.agents) {
            if (who != except && world.countsAs(other.type, wanted) && test(other)) {
                found.push_back(who);
            }
        }
        return found;
    }
};

std::optional<std::vector<AgentNumber>> inArea(const SenseCall& call, std::uint32_t type) {
    const World& world = call.world;
    const Agent& base = call.agent(0);
    const Box local{{call.number(1), call.number(2)}, {call.number(3), call.number(4)}};
    const double angle = call.number(8) + (call.number(6) != 0 ? base.rotation() : 0);
    Rotation turn(angle);
    const std::string& match = call.text(7);
    if (match != "body" && (local.size().x <= 0 || local.size().y <= 0)) {
        return std::vector<AgentNumber>();
    }
    const Point middle = base.position() + rounded(turn.apply(local.centre()));
    Point origin = base.position();
    if (match == "centre" && local.size() == Point{1, 1} * world.grid() && std::fmod(angle, 90) != 0) {
        turn = Rotation(90 * std::round(inFullTurn(angle) / 90));
        origin = middle - turn.apply(local.centre());
    }
    const Point extent = match == "body" ? world.bodyOf(base.type).size : turn.extent(local.size());
    const auto overlap = [](Point apart, Point one, Point other) {
        return std::abs(apart.x) < (one.x + other.x) / 2 - areaTolerance &&
               std::abs(apart.y) < (one.y + other.y) / 2 - areaTolerance;
    };
    const auto touches = [&](Point at, Point size) {
        return overlap(at - middle, extent, size) &&
               (match == "body" || overlap(turn.undo(at - middle), local.size(), turn.extent(size)));
    };
    if (world.scene().edges == Edges::Block && !touches(world.size() * 0.5, world.size())) {
        return std::nullopt;
    }
    return call.those(type, call.id(0), [&](const Agent& other) {
        const Point size = world.bodyOf(other.type).size;
        const double reach = std::max(extent.x + size.x, extent.y + size.y);
        return std::ranges::any_of(world.images(other.position(), middle, reach), [&](Point at) {
            return match == "centre" ? local.contains(rounded(turn.undo(at - origin))) : touches(at, size);
        });
    });
}

std::vector<AgentNumber> inRow(const SenseCall& call, std::uint32_t type) {
    const World& world = call.world;
    std::set<AgentNumber> found;
    Point place = call.agent(1).position();
    std::size_t before = 0;
    do {
        before = found.size();
        place = world.wrapped(place + Point{call.number(2), call.number(3)});
        const std::vector<AgentNumber> here = call.those(type, call.id(1), [&](const Agent& other) {
            return Box::around({}, Point{1, 1} * world.grid()).contains(world.way(place, other.position()));
        });
        found.insert(here.begin(), here.end());
    } while (found.size() > before);
    return {found.begin(), found.end()};
}

/// Follows the other's place as seen from the base through the last step, as a share from 0 to 1 of that step.
bool touch(const World& world, const Agent& base, const Agent& other) {
    if (world.isHidden(base) || world.isHidden(other)) {
        return false;
    }
    const Point end = world.way(base.position(), other.position());
    const Point move = world.lastMoveOf(other) - world.lastMoveOf(base);
    const Point begin = end - move;
    const auto overlaps = [&](Point half) {
        const auto isInside = [half](Point at) { return std::abs(at.x) < half.x && std::abs(at.y) < half.y; };
        if (isInside(end) || isInside(begin)) {
            return isInside(end);
        }
        double from = 0;
        double to = 1;
        for (const auto axis : {&Point::x, &Point::y}) {
            if (move.*axis != 0) {
                const double one = (-(half.*axis) - begin.*axis) / move.*axis;
                const double two = (half.*axis - begin.*axis) / move.*axis;
                from = std::max(from, std::min(one, two));
                to = std::min(to, std::max(one, two));
            } else if (std::abs(begin.*axis) >= half.*axis) {
                return false;
            }
        }
        return from < to;
    };
    const Point half = (world.sizeOf(base) + world.sizeOf(other)) * 0.5;
    const double side =
        world.bodyOf(base.type).solid && world.bodyOf(other.type).solid ? areaTolerance : -areaTolerance;
    return overlaps(half + Point{side, -areaTolerance}) || overlaps(half + Point{-areaTolerance, side});
}

Point emptyCell(const SenseCall& call) {
    const World& world = call.world;
    const auto seed = static_cast<std::uint64_t>(std::ldexp(std::clamp(call.number(1), 0.0, 1.0), 53));
    const int cells = world.scene().columns * world.scene().rows;
    const auto centreOf = [&](int cell) {
        const auto [row, column] = std::div(cell, world.scene().columns);
        return Point{column + 0.5, row + 0.5} * world.grid();
    };
    for (std::uint64_t guess = 0; guess < 64; ++guess) {
        if (const auto cell = static_cast<int>(draw(seed, 0, 0, 0, guess) * cells);
            !world.isCellTaken(cell, call.type(0))) {
            return centreOf(cell);
        }
    }
    std::vector<Point> empty;
    for (int cell = 0; cell < cells; ++cell) {
        if (!world.isCellTaken(cell, call.type(0))) {
            empty.push_back(centreOf(cell));
        }
    }
    return empty.empty() ? Point{-1, -1} : empty[static_cast<std::size_t>(draw(seed, 0, 0, 0, 64) * std::ssize(empty))];
}

bool atEdge(const SenseCall& call) {
    const Box body = call.world.boxOf(call.agent(0));
    const std::array<std::string_view, 4> sides{"right", "top", "left", "bottom"};
    const std::array gaps{call.world.size().x - body.high.x, body.low.y, body.low.x, call.world.size().y - body.high.y};
    for (std::size_t side = 0; side < 4; ++side) {
        const bool isAhead = std::lround(call.agent(0).rotation() / 90) % 4 == static_cast<long>(side);
        if ((call.text(1) == sides[side] || call.text(1) == "any" || (call.text(1) == "ahead" && isAhead)) &&
            gaps[side] < call.world.grid() / 2) {
            return true;
        }
    }
    return false;
}

double scentAt(const SenseCall& call, Point offset) {
    return call.world.amountOn(call.text(1), call.world.cellAt(call.agent(0).position() + offset));
}

double uphill(const SenseCall& call) {
    const Agent& agent = call.agent(0);
    const bool isAhead = call.number(3) != 0;
    const double sign = call.number(2) != 0 ? -1 : 1;
    double best = isAhead ? -std::numeric_limits<double>::infinity() : sign * scentAt(call, {});
    best = call.world.cellAt(agent.position()) < 0 ? -std::numeric_limits<double>::infinity() : best;
    double bearing = -1;
    for (const double turn : isAhead ? std::vector{0, 45, -45} : std::vector{0, 45, -45, 90, -90, 135, -135, 180}) {
        const double angle = (isAhead ? agent.rotation() : 45 * std::round(agent.rotation() / 45)) + turn;
        const Point unit = project({1, 0}, angle);
        const Point offset = isAhead ? project({call.world.grid(), 0}, angle)
                                     : Point{std::round(unit.x), std::round(unit.y)} * call.world.grid();
        if (call.world.cellAt(agent.position() + offset) >= 0 && sign * scentAt(call, offset) > best) {
            best = sign * scentAt(call, offset);
            bearing = inFullTurn(angle);
        }
    }
    return bearing;
}

/// The amounts of a cell value, column by column.
std::vector<std::vector<double>> columnsOf(const SenseCall& call) {
    const NamedScene& scene = call.world.scene();
    std::vector<std::vector<double>> columns(static_cast<std::size_t>(scene.columns));
    for (int cell = 0; cell < scene.columns * scene.rows; ++cell) {
        columns[static_cast<std::size_t>(cell % scene.columns)].push_back(call.world.amountOn(call.text(0), cell));
    }
    return columns;
}

double cellSum(const SenseCall& call) {
    double sum = 0;
    for (const std::vector<double>& column : columnsOf(call)) {
        sum += std::accumulate(column.begin(), column.end(), 0.0);
    }
    return sum;
}

/// The highest amount of a cell value or, with a `sign` of -1, the lowest.
double cellExtreme(const SenseCall& call, double sign) {
    double best = -std::numeric_limits<double>::infinity();
    for (const std::vector<double>& column : columnsOf(call)) {
        std::ranges::for_each(column, [&](double amount) { best = std::max(best, sign * amount); });
    }
    return sign * best + 0.0;
}

double scentBearing(const SenseCall& call) {
    double best = scentAt(call, {});
    double bearing = -1;
    for (const double turn : {0, 90, 270, 180}) {
        const double angle = inFullTurn(90 * std::round(call.agent(0).rotation() / 90) + turn);
        const double strength = scentAt(call, project({call.world.grid(), 0}, angle));
        if (strength > 0 && (call.number(2) != 0 ? strength < best : strength > best)) {
            best = strength;
            bearing = angle;
        }
    }
    return bearing;
}

double bearing(const SenseCall& call) {
    const Point way = call.world.way(call.agent(0).position(), call.agent(1).position());
    return way == Point() ? call.agent(0).rotation()
                          : inFullTurn(rounded(std::atan2(-way.y, way.x) * 180 / std::numbers::pi));
}

bool received(const SenseCall& call) {
    return std::ranges::any_of(call.world.messages, [&](const auto& message) {
        const auto& [text, who, type] = message;
        return text == call.text(1) && (who == 0 ? call.world.isA(call.agent(0).type, type) : who == call.id(0));
    });
}

/// From the lowest up.
std::vector<double> attributeValues(const SenseCall& call, bool needsOne) {
    const std::uint32_t slot = findVariable(call.world.program->classes[call.type(0)].attributes, call.text(1)).value();
    std::vector<double> values;
    for (const AgentNumber who : call.those(call.type(0), 0, [](const Agent&) { return true; })) {
        values.push_back(numberIn(call.world.agents.at(who).values[slot]));
    }
    std::ranges::sort(values);
    return values.empty() && needsOne ? throw Error() : values;
}

double total(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0, decimalSum);
}

Value earlier(const SenseCall& call) {
    const auto& past = call.world.past;
    const auto back = static_cast<std::size_t>(std::clamp(call.number(1), 1.0, 1000.0));
    const std::uint32_t index = findVariable(call.world.program->environment.variables, call.text(0)).value();
    return asType(numberIn(past[past.size() - std::min(back, past.size())][index]), ValueType::Real);
}

Point pointerPlace(const World& world) {
    return world.pointer ? world.clamped(*world.pointer) : world.size() * 0.5;
}

bool isUnderPointer(const World& world, const Agent& agent) {
    return world.pointer && world.isShownAt(agent, *world.pointer);
}

/// In UTF-8, the capitals from À to Þ are the byte C3 and then one from 80 to 9E, among which 97 is the sign ×.
std::string withoutCapitals(std::string text) {
    unsigned char previous = 0;
    for (char& letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (previous == 0xc3 ? byte <= 0x9e && byte != 0x97 : byte >= 'A' && byte <= 'Z') {
            letter = static_cast<char>(byte | 0x20U);
        }
        previous = byte;
    }
    return text;
}

} // namespace

Value sense(const World& world, const Input& input, const std::string& name, const std::vector<Value>& arguments) {
    using C = const SenseCall&;
    using I = const Input&;
    static const std::map<std::string, Value (*)(C, I)> senses{
        {"KeyPressed", [](C call, I keys) -> Value { return keys.pressed[keyNames.find(call.text(0)).value()]; }},
        {"KeyHeld", [](C call, I keys) -> Value { return keys.held[keyNames.find(call.text(0)).value()]; }},
        {"StageClicked", [](C, I mouse) -> Value { return !mouse.clicks.empty(); }},
        {"Clicked",
         [](C call, I mouse) -> Value {
             return std::ranges::any_of(mouse.clicks,
                                        [&](Point click) { return call.world.isShownAt(call.agent(0), click); });
         }},
        {"HasPointer", [](C call, I) -> Value { return call.world.pointer.has_value(); }},
        {"PointerDown", [](C call, I mouse) -> Value { return call.world.isButtonDown || !mouse.clicks.empty(); }},
        {"PointerX", [](C call, I) -> Value { return pointerPlace(call.world).x; }},
        {"PointerY", [](C call, I) -> Value { return pointerPlace(call.world).y; }},
        {"PointedAt", [](C call, I) -> Value { return isUnderPointer(call.world, call.agent(0)); }},
        {"Dragged", [](C call, I) -> Value { return call.world.held == call.id(0); }},
        {"Dropped", [](C call, I) -> Value { return call.world.dropped == call.id(0); }},
        {"Answered", [](C call, I) -> Value { return call.world.answered == call.text(0); }},
        {"Asking", [](C call, I) -> Value { return !call.world.questions.empty(); }},
        {"SameWords",
         [](C call, I) -> Value { return withoutCapitals(call.text(0)) == withoutCapitals(call.text(1)); }},
        {"Clearance",
         [](C call, I) -> Value {
             return clearanceOf(call.world, call.id(0), call.number(1), call.number(2), call.number(3) != 0);
         }},
        {"EdgeRebound",
         [](C call, I) -> Value {
             return bounceOffEdges(call.world, call.agent(0), call.number(1)).part(call.text(2));
         }},
        {"Rebound",
         [](C call, I) -> Value {
             return bounceOff(call.world, call.agent(0), call.agent(1), call.number(2) != 0).part(call.text(3));
         }},
        {"AgentCount",
         [](C call, I) -> Value { return std::ssize(call.those(call.type(0), 0, [](const Agent&) { return true; })); }},
        {"AgentSum", [](C call, I) -> Value { return asType(total(attributeValues(call, false)), ValueType::Real); }},
        {"AgentMean",
         [](C call, I) -> Value {
             const std::vector<double> values = attributeValues(call, true);
             return asType(asDecimal(total(values) / static_cast<double>(values.size())), ValueType::Real);
         }},
        {"AgentMin", [](C call, I) -> Value { return attributeValues(call, true).front(); }},
        {"AgentMax", [](C call, I) -> Value { return attributeValues(call, true).back(); }},
        {"Earlier", [](C call, I) -> Value { return earlier(call); }},
        {"Received", [](C call, I) -> Value { return received(call); }},
        {"MessageSent",
         [](C call, I) -> Value {
             return std::ranges::any_of(call.world.messages,
                                        [&](const auto& one) { return std::get<0>(one) == call.text(0); });
         }},
        {"AgeOf", [](C call, I) -> Value { return static_cast<std::int64_t>(call.world.step - call.agent(0).born); }},
        {"SceneAge",
         [](C call, I) -> Value { return static_cast<std::int64_t>(call.world.step - call.world.sceneStart); }},
        {"InScene", [](C call, I) -> Value { return call.world.scene().name == call.text(0); }},
        {"StartX", [](C call, I) -> Value { return call.agent(0).start.x; }},
        {"StartY", [](C call, I) -> Value { return call.agent(0).start.y; }},
        {"StartRotation", [](C call, I) -> Value { return call.agent(0).startRotation; }},
        {"AtEdge", [](C call, I) -> Value { return atEdge(call); }},
        {"Distance",
         [](C call, I) -> Value {
             return lengthOf(call.world.way(call.agent(0).position(), call.agent(1).position()));
         }},
        {"Bearing", [](C call, I) -> Value { return bearing(call); }},
        {"EmptyCellX", [](C call, I) -> Value { return emptyCell(call).x; }},
        {"EmptyCellY", [](C call, I) -> Value { return emptyCell(call).y; }},
        {"ScentAt", [](C call, I) -> Value { return static_cast<std::int64_t>(scentAt(call, {})); }},
        {"CellAmount", [](C call, I) -> Value { return scentAt(call, {}) + 0.0; }},
        {"UphillBearing", [](C call, I) -> Value { return uphill(call); }},
        {"CellSum", [](C call, I) -> Value { return cellSum(call); }},
        {"CellMean",
         [](C call, I) -> Value { return cellSum(call) / (call.world.scene().columns * call.world.scene().rows); }},
        {"CellMin", [](C call, I) -> Value { return cellExtreme(call, -1); }},
        {"CellMax", [](C call, I) -> Value { return cellExtreme(call, 1); }},
        {"ScentBearing", [](C call, I) -> Value { return scentBearing(call); }}};
    return senses.at(name)({world, arguments}, input);
}

std::optional<std::vector<AgentNumber>> look(const World& world, const std::string& name,
                                             const std::vector<Value>& arguments, std::uint32_t type) {
    const SenseCall call{world, arguments};
    if (name == "RectangularArea") {
        return inArea(call, type);
    }
    if (name == "Anywhere") {
        return call.those(type, 0, [](const Agent&) { return true; });
    }
    if (name == "Held") {
        const auto held = world.agents.find(call.id(1));
        return call.those(type, 0,
                          [&](const Agent& other) { return held != world.agents.end() && &other == &held->second; });
    }
    if (name == "Holding") {
        const std::uint32_t slot = findVariable(world.program->classes[call.type(0)].attributes, call.text(1)).value();
        return call.those(type, 0, [&](const Agent& other) {
            return world.isA(other.type, call.type(0)) && other.values[slot] == Value(call.id(3));
        });
    }
    if (name == "Row") {
        return inRow(call, type);
    }
    const Agent& base = call.agent(1);
    if (name == "DroppedOn") {
        return call.those(type, call.id(1), [&](const Agent& other) {
            return world.dropped == call.id(1) &&
                   (isUnderPointer(world, other) || world.isShownAt(other, base.position()));
        });
    }
    if (name == "Touched") {
        return call.those(type, call.id(1), [&](const Agent& other) { return touch(world, base, other); });
    }
    const auto now = [&](const Agent& one) { return cellCentre(one.position(), world.grid()); };
    const auto before = [&](const Agent& one) { return cellCentre(one.positionBefore(world.step), world.grid()); };
    return call.those(type, call.id(1), [&](const Agent& other) {
        return name == "Within" ? lengthOf(world.way(base.position(), other.position())) <=
                                      std::max(0.0, call.number(2)) + areaTolerance
                                : now(other) == now(base) || (now(other) == before(base) && before(other) == now(base));
    });
}

} // namespace mimica::reference
