#pragma once

#include "asmobj/model/syntax.h"
#include "interpreter/space.h"
#include "interpreter/spatial_index.h"
#include "interpreter/text_pool.h"

#include <map>
#include <set>
#include <span>

namespace mimica {

/// Counts from 1 and is never reused within a run.
using AgentId = std::uint64_t;

/// Where an agent is stored. Valid for one state only, since removals move rows.
struct AgentRef {
    std::uint32_t table = 0;
    std::uint32_t row = 0;

    bool operator==(const AgentRef&) const = default;
};

/// What a run remembers of an agent, for the programs that ask.
struct Past {
    /// How many steps were complete when it was placed or created, or last became another class.
    std::uint64_t born = 0;
    Point start;
    double startRotation = 0;
    /// Where it was before its last move, and how many steps were complete after that move.
    Point last;
    std::uint64_t moved = 0;
};

/// The agents of exactly one class: a column for each attribute, and an index by cell.
class Table {
public:
    Table(std::size_t attributeCount, const Space& space, bool keepsPast = false);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(mIds.size()); }
    [[nodiscard]] AgentId id(std::uint32_t row) const { return mIds[row]; }
    [[nodiscard]] double value(std::uint32_t row, std::uint32_t slot) const { return mColumns[slot][row]; }
    [[nodiscard]] Point position(std::uint32_t row) const { return {value(row, slot::posX), value(row, slot::posY)}; }

    /// Null unless the table keeps it.
    [[nodiscard]] const Past* past(std::uint32_t row) const { return mKeepsPast ? &mPast[row] : nullptr; }
    [[nodiscard]] Past* past(std::uint32_t row) { return mKeepsPast ? &mPast[row] : nullptr; }

    /// `values` has one for each slot.
    void append(AgentId id, std::span<const double> values, std::uint64_t born = 0);
    /// For any slot but the position's, which changes through moveTo().
    void set(std::uint32_t row, std::uint32_t slot, double value) { mColumns[slot][row] = value; }
    void moveTo(std::uint32_t row, Point position);
    /// Removes `row`; the last row takes its place.
    void swapRemove(std::uint32_t row);

    /// Visits every row whose centre is in `box`, perhaps more than once, and perhaps some others.
    template <typename Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        if (!(mSpace.cellCount(box) < size())) {
            for (std::uint32_t row = 0; row < size(); ++row) {
                visit(row);
            }
        } else {
            mSpace.forEachKey(box, [&](std::uint32_t key) { mIndex.forEachIn(key, visit); });
        }
    }

private:
    Space mSpace;
    std::vector<AgentId> mIds;
    std::vector<std::vector<double>> mColumns;
    SpatialIndex mIndex;
    bool mKeepsPast;
    std::vector<Past> mPast;
};

struct Speech {
    std::string text;
    /// It shows while fewer steps than this are complete.
    std::uint64_t until = 0;

    bool operator==(const Speech&) const = default;
};

/// A message on its way to one agent, or where that is 0, to every agent of a class.
struct Message {
    std::string text;
    AgentId agent = 0;
    std::uint32_t classIndex = 0;

    auto operator<=>(const Message&) const = default;
};

/// Everything that changes in a run. A copy is a snapshot.
struct State {
    std::uint64_t step = 0;
    Outcome outcome = Outcome::Running;
    AgentId nextId = 1;
    /// Which of the program's scenes is running.
    std::size_t scene = 0;
    Space space;
    /// By class index.
    std::vector<Table> tables;
    std::vector<double> worldValues;
    std::shared_ptr<TextPool> texts;
    std::map<AgentId, Speech> speech;
    /// Those that the last step sent.
    std::set<Message> messages;
    /// Those that the last step played, by index.
    std::set<std::uint32_t> sounds;
    /// By index in Program::scents, the strength on each cell, row by row. Empty until that scent is first spread.
    std::vector<std::vector<std::uint16_t>> scents;

    [[nodiscard]] AgentId id(AgentRef agent) const { return tables[agent.table].id(agent.row); }
    [[nodiscard]] Point position(AgentRef agent) const { return tables[agent.table].position(agent.row); }
    [[nodiscard]] double value(AgentRef agent, std::uint32_t slot) const {
        return tables[agent.table].value(agent.row, slot);
    }

    [[nodiscard]] std::size_t agentCount() const;
    [[nodiscard]] std::vector<AgentRef> agentsById() const;
    [[nodiscard]] std::optional<AgentRef> find(AgentId id) const;
};

} // namespace mimica
