#pragma once

#include "asmobj/model/syntax.h"
#include "interpreter/space.h"
#include "interpreter/spatial_index.h"
#include "interpreter/text_pool.h"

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

/// The agents of exactly one class: a column for each attribute, and an index by cell.
class Table {
public:
    Table(std::size_t attributeCount, const Space& space);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(mIds.size()); }
    [[nodiscard]] AgentId id(std::uint32_t row) const { return mIds[row]; }
    [[nodiscard]] double value(std::uint32_t row, std::uint32_t slot) const { return mColumns[slot][row]; }
    [[nodiscard]] Point position(std::uint32_t row) const { return {value(row, slot::posX), value(row, slot::posY)}; }

    /// `values` has one for each slot.
    void append(AgentId id, std::span<const double> values);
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
