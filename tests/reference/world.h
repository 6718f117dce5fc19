#pragma once

#include "asmobj/model/check.h"
#include "interpreter/state/input.h"

#include <map>
#include <set>

// A second interpreter, written from docs/semantics.md and docs/asm-obj.md to be plain rather than fast: no index, no
// columns, no threads. It shares with the real one only the checker, and the table of arithmetic and text functions.

namespace mimica::reference {

/// An agent's id; 0 for nobody or the world. Until it is born, a newborn has a number below 0.
using Who = std::int64_t;

/// A run-time error of any kind.
struct Error {};

struct Agent {
    std::uint32_t type = 0;
    /// By slot.
    std::vector<Value> values;
    std::uint64_t born = 0;
    Point start;
    double startRotation = 0;
    /// Where it was before its last move, and how many steps were complete after that.
    Point cameFrom;
    std::uint64_t movedIn = 0;

    [[nodiscard]] Point position() const {
        return {std::get<double>(values[slot::posX]), std::get<double>(values[slot::posY])};
    }
    [[nodiscard]] double rotation() const { return std::get<double>(values[slot::rotation]); }
};

struct World {
    std::shared_ptr<const CheckedEnvironment> program;
    std::uint64_t seed = 1;
    /// The place among random draws of each rule and call that has one.
    std::shared_ptr<const std::map<const void*, std::uint64_t>> places;

    std::uint64_t step = 0;
    Outcome outcome = Outcome::Running;
    Who nextId = 1;
    std::size_t sceneIndex = 0;
    std::uint64_t sceneStart = 0;
    std::map<Who, Agent> agents;
    /// Those that have not appeared yet.
    std::map<Who, Agent> wings;
    std::vector<Value> variables;
    /// What they were before the run, and then as the rules of each step saw them.
    std::vector<std::vector<Value>> past;
    /// The text, and the step at which it goes.
    std::map<Who, std::pair<std::string, std::uint64_t>> speech;
    /// The text, and the agent or else the class that it is for.
    std::set<std::tuple<std::string, Who, std::uint32_t>> messages;
    std::set<std::string> sounds;
    /// By name and number of the cell.
    std::map<std::pair<std::string, int>, int> scents;

    [[nodiscard]] const NamedScene& scene() const;
    [[nodiscard]] double grid() const { return program->environment.grid; }
    [[nodiscard]] Point size() const { return Point{1.0 * scene().columns, 1.0 * scene().rows} * grid(); }
    [[nodiscard]] bool isInside(Point point) const { return Box{{}, size()}.contains(point); }
    [[nodiscard]] const Body& bodyOf(std::uint32_t type) const { return program->classes[type].body; }
    [[nodiscard]] bool isA(std::uint32_t type, std::uint32_t ancestor) const;
    /// The same, but a search for VisibleClass finds no camera.
    [[nodiscard]] bool countsAs(std::uint32_t type, std::uint32_t ancestor) const;
    [[nodiscard]] Agent newAgent(std::uint32_t type) const;
    [[nodiscard]] Point wrapped(Point point) const;
    /// The shortest way.
    [[nodiscard]] Point way(Point from, Point to) const;
    /// A point, and where edges wrap, its repetitions within `reach` of `near` either way.
    [[nodiscard]] std::vector<Point> images(Point point, Point near, double reach) const;
    /// -1 outside the scene.
    [[nodiscard]] int cellAt(Point point) const;
    [[nodiscard]] bool isCellTaken(int cell, std::uint32_t type) const;
};

[[nodiscard]] double draw(std::uint64_t seed, std::uint64_t step, Who agent, std::uint64_t place,
                          std::uint64_t attempt);
[[nodiscard]] double numberIn(const Value& value);
/// A number as the type of a variable has it.
[[nodiscard]] Value asType(double number, ValueType type);
[[nodiscard]] double inFullTurn(double degrees);

} // namespace mimica::reference
