#pragma once

#include "interpreter/state/table.h"
#include "interpreter/state/text_pool.h"
#include "interpreter/state/trails.h"

#include <map>
#include <set>

namespace mimica {

/// A speech bubble.
struct Speech {
    std::string text;
    /// The bubble shows while fewer steps than this are complete.
    std::uint64_t until = 0;

    bool operator==(const Speech&) const = default;
};

/// A message for one agent or, if `agent` is 0, for every agent of a class.
struct Message {
    std::string text;
    AgentId agent = 0;
    std::uint32_t classIndex = 0;

    auto operator<=>(const Message&) const = default;
};

/// The mouse, or a finger.
struct Pointer {
    /// It has no place until it first moves or clicks.
    std::optional<Point> place;
    bool isDown = false;
    /// The agent that it drags, or 0, and the offset from the pointer to that agent's centre.
    AgentId held = 0;
    Point grip;
    /// During a step, the agent that has just been let go. It is 0 between steps.
    AgentId dropped = 0;
};

/// A question that waits for the player's answer.
struct OpenQuestion {
    std::string text;
    /// The index of the world variable that gets the answer.
    std::uint32_t variable = 0;

    bool operator==(const OpenQuestion&) const = default;
};

struct StepScratch;

/// Holds the scratch buffers that one step leaves for the next. The buffers refer to their state, so a copied or moved
/// state starts without them.
struct KeptScratch {
    KeptScratch() = default;
    KeptScratch(const KeptScratch& /*other*/) noexcept {}
    ~KeptScratch() = default;

    KeptScratch& operator=(const KeptScratch& /*other*/) noexcept {
        scratch.reset();
        return *this;
    }

    std::shared_ptr<StepScratch> scratch;
};

/// Everything that changes in a run. A copy is a snapshot: it shares the columns, so its cost does not grow with the
/// number of agents.
struct State {
    std::uint64_t step = 0;
    Outcome outcome = Outcome::Running;
    AgentId nextId = 1;
    /// Which of the program's scenes is running.
    std::size_t scene = 0;
    Space space;
    /// The agents, with one table for each class index.
    std::vector<Table> tables;
    /// The world variables. A formula without a value holds NaN, which no rule ever sees. See worldValue().
    std::vector<double> worldValues;
    std::shared_ptr<TextPool> texts;
    std::map<AgentId, Speech> speech;
    /// The messages that the last step sent.
    std::set<Message> messages;
    /// The indices of the sounds that the last step played.
    std::set<std::uint32_t> sounds;
    /// For each of Program::cellLayers, its amount on each cell in reading order. An empty list stands for all zeros.
    std::vector<Column<double>> cells;
    KeptScratch kept;
    /// For each world variable in Program::lookBacks, the values that rules saw in recent steps, the latest first.
    std::map<std::uint32_t, std::vector<double>> earlier;
    /// How many steps were complete when the scene began.
    std::uint64_t sceneStart = 0;
    /// The characters that have not appeared yet, by class index. The list is empty unless Program::hasLifetimes.
    std::vector<Table> offstage;
    Pointer pointer;
    /// The player sees only the first.
    std::vector<OpenQuestion> questions;
    /// During a step, the world variable that has just been given an answer.
    std::optional<std::uint32_t> answered;
    /// What is shown with the outcome, once the run has ended.
    std::string ending;
    /// The index of the sound that loops.
    std::optional<std::uint32_t> music;
    /// The loudness of all sounds, in percent.
    double volume = 100;
    /// Whether the last step stopped all sounds. Those in `sounds` start after that.
    bool stopsSounds = false;
    Trails trails;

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
