#pragma once

#include "interpreter/state/table.h"
#include "interpreter/state/text_pool.h"

#include <map>
#include <set>

namespace mimica {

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

struct StepScratch;

/// The working memory that one step leaves for the next. It refers to its state, so it is neither copied nor moved.
struct KeptScratch {
    KeptScratch() = default;
    KeptScratch(const KeptScratch& /*other*/) noexcept {}
    ~KeptScratch() = default;

    KeptScratch& operator=(const KeptScratch& /*other*/) noexcept {
        room.reset();
        return *this;
    }

    std::shared_ptr<StepScratch> room;
};

/// Everything that changes in a run. A copy is a snapshot, and takes no time for each agent.
struct State {
    std::uint64_t step = 0;
    Outcome outcome = Outcome::Running;
    AgentId nextId = 1;
    /// Which of the program's scenes is running.
    std::size_t scene = 0;
    Space space;
    /// By class index.
    std::vector<Table> tables;
    /// Not a number where a formula has no value, which no rule ever sees. See worldValue().
    std::vector<double> worldValues;
    std::shared_ptr<TextPool> texts;
    std::map<AgentId, Speech> speech;
    /// Those that the last step sent.
    std::set<Message> messages;
    /// Those that the last step played, by index.
    std::set<std::uint32_t> sounds;
    /// By index in Program::scents, the strength on each cell, row by row. Empty until that scent is first spread.
    std::vector<std::vector<std::uint16_t>> scents;
    KeptScratch kept;
    /// By world variable, what the rules saw in the last steps, the latest first. See Program::lookBacks.
    std::map<std::uint32_t, std::vector<double>> earlier;
    /// How many steps were complete when the scene began.
    std::uint64_t sceneStart = 0;
    /// By class index, those that have not appeared yet. Empty unless Program::hasLifetimes.
    std::vector<Table> wings;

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
