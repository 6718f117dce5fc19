#include "interpreter/state/state.h"

#include <algorithm>

namespace mimica {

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
        const std::span<const AgentId> ids = tables[table].ids();
        if (const auto found = std::ranges::find(ids, id); found != ids.end()) {
            return AgentRef{table, static_cast<std::uint32_t>(found - ids.begin())};
        }
    }
    return std::nullopt;
}

} // namespace mimica
