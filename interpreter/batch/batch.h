#pragma once

#include "interpreter/batch/arena.h"
#include "interpreter/batch/lanes.h"
#include "interpreter/compile/program.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// What all batches of a step go by.
struct StepView {
    const Program& program;
    const State& state;
    const Input& input;
    const Chance& chance;
    Dice dice;
    /// Whether the scene is full enough for arrays with an element for each cell to pay.
    bool usesCells;
};

/// One effect of a firing, for all agents of a volley.
struct EffectColumn {
    enum class Whom : std::uint8_t { Self, World, Newborn, Others };

    /// What they have in common; the target too, where that is the world or a newborn.
    Effect effect;
    Whom whom = Whom::Self;
    /// For Others.
    std::uint32_t variable = 0;
    Values targets;
    /// For Set and Add.
    Values values;
    /// Where a direct write to Self goes, by row.
    double* column = nullptr;

    [[nodiscard]] bool writes() const { return effect.kind == Effect::Kind::Set || effect.kind == Effect::Kind::Add; }
    [[nodiscard]] bool moves() const { return writes() && whom != Whom::World && effect.slot <= slot::posY; }
};

/// Where each firing of a volley puts its agent, or a newborn.
struct Placing {
    /// Before any wrapping.
    const double* x = nullptr;
    const double* y = nullptr;
    /// After it.
    const Spot* spots = nullptr;
    /// The places of those that are outside the scene.
    std::span<const std::uint32_t> strays;

    [[nodiscard]] Point operator[](std::size_t place) const { return {x[place] + 0.0, y[place] + 0.0}; }
};

/// What becomes of one firing of a volley.
enum class Fate : std::uint8_t {
    Taken,
    /// Or, once it has been referred, no longer the volley's business.
    Dropped,
    /// The arbiter is to decide.
    Referred,
};

/// The same firing, proposed by many agents of a batch.
struct FiringBatch {
    std::uint32_t origin = 0;
    Lanes lanes;
    std::span<EffectColumn> effects;

    /// Whether it can be settled without the arbiter, for the agents whose route is Direct. What follows is filled in
    /// only if so.
    bool isSimple = false;
    std::optional<Placing> move;
    std::span<Placing> newborns;
    /// Where it moves or creates a solid: the number of the cell that each firing needs, or else that of all cells.
    std::span<std::uint32_t> claims;
    bool claimsForNewborn = false;
    /// Empty while all are taken.
    std::span<Fate> fates;
    /// Once all is settled, the places of those that are taken; unless `fates` is empty.
    std::span<const std::uint32_t> taken;

    [[nodiscard]] std::size_t takenCount() const { return fates.empty() ? lanes.size() : taken.size(); }

    template <typename Visit>
    void forEachTaken(const Visit& visit) const {
        if (!fates.empty()) {
            std::ranges::for_each(taken, visit);
            return;
        }
        for (std::size_t place = 0, count = lanes.size(); place < count; ++place) {
            visit(place);
        }
    }
};

/// How an agent's firings are settled.
enum class Route : std::uint8_t {
    /// Column by column. They can clash with nothing, except by claiming a cell, so they need no place in the order.
    Direct,
    /// By the arbiter, in order of rank.
    Referred,
    /// Likewise, but they are in Batch::proposals, since it has run its rule by itself. Its part in volleys is void.
    Alone,
};

/// Consecutive rows of one table, which one thread runs, and what they propose.
struct Batch {
    AgentRef first;
    std::uint32_t count = 0;
    std::size_t agentsRun = 0;
    std::exception_ptr error;

    /// Holds the volleys' arrays.
    Arena arena;
    /// Each agent's firings come in its order of priority.
    std::vector<FiringBatch> volleys;
    Proposals proposals;
    /// By lane; empty while all are direct.
    std::span<Route> routes;
    /// The other agents that its firings would change, each with the lane of the actor.
    std::vector<std::pair<AgentRef, Lane>> touched;
    Table::Positions positions{};

    [[nodiscard]] AgentRef agent(Lane lane) const { return {first.table, first.row + lane}; }

    /// A route is never changed for an earlier one.
    void reroute(Lane lane, Route route) {
        if (routes.empty()) {
            routes = arena.filled(count, Route::Direct);
        }
        routes[lane] = std::max(routes[lane], route);
    }

    void reroute(Lanes lanes, Route route) {
        std::ranges::for_each(lanes, [&](Lane lane) { reroute(lane, route); });
    }

    /// A volley's fates, made if need be.
    std::span<Fate> fatesOf(FiringBatch& volley) {
        if (volley.fates.empty()) {
            volley.fates = arena.filled(volley.lanes.size(), Fate::Taken);
        }
        return volley.fates;
    }

    /// Forgets all that was proposed.
    void clear() {
        agentsRun = 0;
        error = nullptr;
        arena.clear();
        volleys.clear();
        proposals.clear();
        routes = {};
        touched.clear();
    }
};

} // namespace mimica
