#pragma once

#include "asmobj/model/check.h"
#include "interpreter/state/input.h"

#include <deque>
#include <map>
#include <set>

// A second interpreter, written from docs/semantics.md and docs/asm-obj.md to be plain rather than fast: it has no
// indexes, columns or threads. Besides the model and small helpers, it shares with the real interpreter only the
// checker, the external signatures, and the arithmetic and text functions.

namespace mimica::reference {

/// An agent's id; 0 for nobody or the world. Until it is born, a newborn has a number below 0.
using AgentNumber = std::int64_t;

/// A run-time error of any kind.
struct Error {};

struct Agent {
    std::uint32_t type = 0;
    /// The attribute values, by slot.
    std::vector<Value> values;
    std::uint64_t born = 0;
    Point start;
    double startRotation = 0;
    /// Where the agent was before its last move, and how many steps were complete after that move.
    Point cameFrom;
    std::uint64_t movedIn = 0;

    [[nodiscard]] Point position() const {
        return {std::get<double>(values[slot::posX]), std::get<double>(values[slot::posY])};
    }
    /// Where the agent was before the last of `steps` steps.
    [[nodiscard]] Point positionBefore(std::uint64_t steps) const {
        return movedIn > 0 && movedIn >= steps ? cameFrom : position();
    }
    [[nodiscard]] double rotation() const { return std::get<double>(values[slot::rotation]); }
    /// Goes to a place without a path.
    void jumpTo(Point place) {
        values[slot::posX] = place.x;
        values[slot::posY] = place.y;
        cameFrom = place;
    }
};

struct World {
    std::shared_ptr<const CheckedEnvironment> program;
    std::uint64_t seed = 1;
    /// The Draw::place of each rule and call that makes random draws, by its address.
    std::shared_ptr<const std::map<const void*, std::uint64_t>> places;

    std::uint64_t step = 0;
    Outcome outcome = Outcome::Running;
    AgentNumber nextId = 1;
    std::size_t sceneIndex = 0;
    std::uint64_t sceneStart = 0;
    std::map<AgentNumber, Agent> agents;
    /// The characters that have not appeared yet.
    std::map<AgentNumber, Agent> offstage;
    std::vector<Value> variables;
    /// The world variables before the run, and then as the rules of each step saw them.
    std::vector<std::vector<Value>> past;
    /// Each speaking agent's text, and the step count at which the text disappears.
    std::map<AgentNumber, std::pair<std::string, std::uint64_t>> speech;
    /// Each message's text and its receiver: an agent or, if that is 0, a class.
    std::set<std::tuple<std::string, AgentNumber, std::uint32_t>> messages;
    std::set<std::string> sounds;
    /// The amount of each cell value and scent, by its name and the cell number.
    std::map<std::pair<std::string, int>, double> cells;
    /// Each stretch that a pen has drawn: where it starts, its offset, its width and its ink.
    std::vector<std::array<double, 6>> trails;
    std::optional<Point> pointer;
    bool isButtonDown = false;
    /// The agent that is being dragged, and where its centre is from the pointer.
    AgentNumber held = 0;
    Point grip;
    /// During a step, the agent that was let go for it, and the name of the variable that got an answer.
    AgentNumber dropped = 0;
    std::string answered;
    /// Each waiting question's text, and the name of its variable.
    std::deque<std::pair<std::string, std::string>> questions;
    std::string ending;
    std::string music;
    double volume = 100;
    bool hasStoppedSounds = false;

    [[nodiscard]] const NamedScene& scene() const;
    [[nodiscard]] double grid() const { return program->environment.grid; }
    [[nodiscard]] Point size() const { return Point{1.0 * scene().columns, 1.0 * scene().rows} * grid(); }
    [[nodiscard]] bool isInside(Point point) const { return Box{{}, size()}.contains(point); }
    [[nodiscard]] const Body& bodyOf(std::uint32_t type) const { return program->classes[type].body; }
    [[nodiscard]] bool isA(std::uint32_t type, std::uint32_t ancestor) const;
    /// Like isA(), except that a camera does not count as a VisibleClass.
    [[nodiscard]] bool countsAs(std::uint32_t type, std::uint32_t ancestor) const;
    [[nodiscard]] bool hasRules(std::uint32_t type) const;
    /// These two give an agent's body at its own size.
    [[nodiscard]] Point sizeOf(const Agent& agent) const;
    [[nodiscard]] Box boxOf(const Agent& agent) const { return Box::around(agent.position(), sizeOf(agent)); }
    [[nodiscard]] bool isHidden(const Agent& agent) const;
    [[nodiscard]] bool isShownAt(const Agent& agent, Point point) const {
        return !isHidden(agent) && boxOf(agent).contains(point);
    }
    [[nodiscard]] Point lastMoveOf(const Agent& agent) const {
        return way(agent.positionBefore(step), agent.position());
    }
    /// Brings a point that is outside the scene to just within its border.
    [[nodiscard]] Point clamped(Point point) const;
    [[nodiscard]] Agent newAgent(std::uint32_t type) const;
    [[nodiscard]] Point wrapped(Point point) const;
    /// The shortest offset from one point to another, round the edges where they wrap.
    [[nodiscard]] Point way(Point from, Point to) const;
    /// A point or, where edges wrap, its repetitions within `reach` of `near` along both axes.
    [[nodiscard]] std::vector<Point> images(Point point, Point near, double reach) const;
    /// The number of the cell that holds a point, or -1 outside the scene.
    [[nodiscard]] int cellAt(Point point) const;
    /// The amount on a cell, which is 0 for the cell -1.
    [[nodiscard]] double amountOn(const std::string& name, int cell) const;
    [[nodiscard]] bool isCellTaken(int cell, std::uint32_t type) const;
};

[[nodiscard]] double draw(std::uint64_t seed, std::uint64_t step, AgentNumber agent, std::uint64_t place,
                          std::uint64_t attempt);
[[nodiscard]] double numberIn(const Value& value);
/// Converts a number to a value of a type. Throws Error if it is not finite, or too large for an Integer.
[[nodiscard]] Value asType(double number, ValueType type);
[[nodiscard]] double inFullTurn(double degrees);
/// These round to 1/1024.
[[nodiscard]] double rounded(double pixels);
[[nodiscard]] Point rounded(Point point);

} // namespace mimica::reference
