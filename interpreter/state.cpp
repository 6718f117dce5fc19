#include "interpreter/state.h"

#include <algorithm>

namespace mimica {

Table::Table(std::size_t attributeCount, const Space& space, bool keepsPast)
    : mSpace(space), mColumns(attributeCount),
      mIndex(space.edges == Edges::Open ? std::numeric_limits<std::uint32_t>::max()
                                        : static_cast<std::uint32_t>(space.columns * space.rows)),
      mKeepsPast(keepsPast) {}

void Table::append(AgentId id, std::span<const double> values, std::uint64_t born) {
    mIds.push_back(id);
    if (mKeepsPast) {
        const Point start{values[slot::posX], values[slot::posY]};
        mPast.push_back({born, start, values[slot::rotation], start});
    }
    for (std::size_t slot = 0; slot < mColumns.size(); ++slot) {
        mColumns[slot].push_back(values[slot]);
    }
    mIndex.append(mSpace.keyOf(mSpace.cellOf(position(size() - 1))));
}

void Table::moveTo(std::uint32_t row, Point position) {
    mColumns[slot::posX][row] = position.x;
    mColumns[slot::posY][row] = position.y;
    mIndex.move(row, mSpace.keyOf(mSpace.cellOf(position)));
}

void Table::swapRemove(std::uint32_t row) {
    mIds[row] = mIds.back();
    mIds.pop_back();
    for (std::vector<double>& column : mColumns) {
        column[row] = column.back();
        column.pop_back();
    }
    if (mKeepsPast) {
        mPast[row] = mPast.back();
        mPast.pop_back();
    }
    mIndex.swapRemove(row);
}

std::size_t State::agentCount() const {
    std::size_t count = 0;
    for (const Table& table : tables) {
        count += table.size();
    }
    return count;
}

std::vector<AgentRef> State::agentsById() const {
    std::vector<AgentRef> agents;
    agents.reserve(agentCount());
    for (std::uint32_t table = 0; table < tables.size(); ++table) {
        for (std::uint32_t row = 0; row < tables[table].size(); ++row) {
            agents.push_back({table, row});
        }
    }
    std::ranges::sort(agents, {}, [this](AgentRef agent) { return id(agent); });
    return agents;
}

std::optional<AgentRef> State::find(AgentId id) const {
    for (std::uint32_t table = 0; table < tables.size(); ++table) {
        for (std::uint32_t row = 0; row < tables[table].size(); ++row) {
            if (tables[table].id(row) == id) {
                return AgentRef{table, row};
            }
        }
    }
    return std::nullopt;
}

} // namespace mimica
