#pragma once

#include "interpreter/batch/arena.h"
#include "interpreter/batch/lanes.h"
#include "interpreter/compile/program.h"
#include "interpreter/evaluate/crowds.h"
#include "interpreter/evaluate/firings.h"
#include "interpreter/support/chance.h"

namespace mimica {

/// The read-only data that all batches of a step share.
struct StepView {
    const Program& program;
    const State& state;
    const Input& input;
    const Chance& chance;
    Dice dice;
    /// Whether the scene is full enough that arrays with an element for each cell are worth their cost.
    bool usesCells;
    Phase phase;
    const Crowds& crowds;
};

/// One effect of a firing, for all agents of a FiringBatch.
struct EffectColumn {
    enum class TargetKind : std::uint8_t { Self, World, Newborn, Others };

    /// The part of the effect that all agents share. That includes the target if it is the world or a newborn.
    Effect effect;
    TargetKind targetKind = TargetKind::Self;
    /// For TargetKind::Others, the variable that names the target, and each agent's target.
    std::uint32_t variable = 0;
    Values targets;
    /// For a Set or an Add, each agent's value.
    Values values;
    /// The table column, indexed by row, that a direct write to Self goes to.
    double* column = nullptr;

    [[nodiscard]] bool writes() const { return effect.kind == Effect::Kind::Set || effect.kind == Effect::Kind::Add; }
    [[nodiscard]] bool moves() const {
        return writes() && targetKind != TargetKind::World && effect.slot <= slot::posY;
    }
};

/// Where each firing of a FiringBatch puts its agent or a newborn. The arrays run parallel to FiringBatch::lanes.
struct Destinations {
    /// The coordinates before any wrapping.
    const double* x = nullptr;
    const double* y = nullptr;
    /// The cells after wrapping.
    const CentredCell* centredCells = nullptr;
    /// The indices of the destinations that are outside the scene.
    std::span<const std::uint32_t> outside;

    [[nodiscard]] Point operator[](std::size_t place) const { return {x[place] + 0.0, y[place] + 0.0}; }
};

/// What becomes of one firing of a FiringBatch.
enum class FiringStatus : std::uint8_t {
    Taken,
    /// The firing is dropped, or has been handed over to the arbiter and no longer belongs to the FiringBatch.
    Dropped,
    /// The firing is to be handed over to the arbiter, which decides.
    Referred,
};

/// The same firing, proposed by many agents of a batch.
struct FiringBatch {
    std::uint32_t origin = 0;
    Lanes lanes;
    std::span<EffectColumn> effects;

    /// Whether the firing can be settled without the arbiter, for agents whose route is Direct. `move`, `newborns` and
    /// `claims` are filled in only if so.
    bool isSimple = false;
    std::optional<Destinations> move;
    std::span<Destinations> newborns;
    /// If the firing moves or creates a solid, the number of the cell that each agent claims. An agent without a claim
    /// has cellTotal().
    std::span<std::uint32_t> claims;
    bool claimsForNewborn = false;
    /// The status of each agent's firing. The array is empty while all are taken.
    std::span<FiringStatus> statuses;
    /// The indices of the taken firings, once all are settled. It is not used while `statuses` is empty.
    std::span<const std::uint32_t> taken;

    [[nodiscard]] std::size_t takenCount() const { return statuses.empty() ? lanes.size() : taken.size(); }

    template <typename Visit>
    void forEachTaken(const Visit& visit) const {
        if (!statuses.empty()) {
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
    /// The firings are written straight into the columns. They can clash only by claiming a cell, so they need no place
    /// in the order.
    Direct,
    /// The arbiter settles the firings, in order of rank.
    Referred,
    /// The agent has run its rule by itself, and the arbiter settles its firings from Batch::proposals. Its entries in
    /// any FiringBatch are ignored.
    Alone,
};

/// Consecutive rows of one table, whose rules one thread runs, and the firings that they propose.
struct Batch {
    AgentRef first;
    std::uint32_t count = 0;
    std::size_t agentsRun = 0;
    std::exception_ptr error;

    /// Owns the arrays of `firingBatches` and `routes`.
    Arena arena;
    /// These are ordered so that each agent's firings come in its order of priority.
    std::vector<FiringBatch> firingBatches;
    Proposals proposals;
    /// The route of each lane. The array is empty while all routes are Direct.
    std::span<Route> routes;
    /// The other agents that this batch's firings would change, each with the lane of the actor.
    std::vector<std::pair<AgentRef, Lane>> touched;
    Table::Positions positions{};

    [[nodiscard]] AgentRef agent(Lane lane) const { return {first.table, first.row + lane}; }

    /// Changes a lane's route, but only ever in the direction from Direct through Referred to Alone.
    void reroute(Lane lane, Route route) {
        if (routes.empty()) {
            routes = arena.filled(count, Route::Direct);
        }
        routes[lane] = std::max(routes[lane], route);
    }

    void reroute(Lanes lanes, Route route) {
        std::ranges::for_each(lanes, [&](Lane lane) { reroute(lane, route); });
    }

    /// The statuses of a FiringBatch, which are first allocated as Taken if need be.
    std::span<FiringStatus> statusesOf(FiringBatch& firingBatch) {
        if (firingBatch.statuses.empty()) {
            firingBatch.statuses = arena.filled(firingBatch.lanes.size(), FiringStatus::Taken);
        }
        return firingBatch.statuses;
    }

    /// Forgets all that was proposed.
    void clear() {
        agentsRun = 0;
        error = nullptr;
        arena.clear();
        firingBatches.clear();
        proposals.clear();
        routes = {};
        touched.clear();
    }
};

} // namespace mimica
