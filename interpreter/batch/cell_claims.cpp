#include "interpreter/batch/cell_claims.h"

#include "interpreter/state/cells.h"

#include <bit>

namespace mimica {
namespace {

using Kind = Effect::Kind;

template <typename Visit>
void forEachClaiming(std::span<Batch> batches, const Visit& visit) {
    for (Batch& batch : batches) {
        for (FiringBatch& firingBatch : batch.firingBatches) {
            if (!firingBatch.claims.empty()) {
                visit(batch, firingBatch);
            }
        }
    }
}

bool isMove(const Effect& effect) {
    return (effect.kind == Kind::Set || effect.kind == Kind::Add) && effect.slot <= slot::posY;
}

/// Where a firing's updates put an agent.
Point destinationOf(const StepView& view, AgentRef agent, std::span<const Effect> effects) {
    Point point = isNewborn(agent) ? Point() : view.state.position(agent);
    for (const Effect& effect : effects) {
        if (effect.target == agent && isMove(effect)) {
            (effect.slot == slot::posX ? point.x : point.y) = effect.value;
        }
    }
    return view.state.space.wrapped(point);
}

} // namespace

bool CellClaims::reserveCells(const StepView& view, std::span<const Effect> effects) {
    constexpr std::size_t mostEffects = 32;
    const Space& space = view.state.space;
    for (const Effect& effect : effects) {
        const bool becomes = effect.kind == Kind::Command && effect.command == Command::Become;
        if (effect.target == world || !(isMove(effect) || becomes || effect.kind == Kind::Create) ||
            !(view.program.makesSolid || view.program.classes[effect.target.table].body.solid)) {
            continue;
        }
        // A solid that a firing both places and removes is not stopped by a standing solid, and can then block that
        // solid's firings.
        const auto removesIt = [&](const Effect& other) {
            return other.kind == Kind::Remove && other.target == effect.target;
        };
        if (effect.kind == Kind::Add || effects.size() > mostEffects || std::ranges::any_of(effects, removesIt)) {
            return false;
        }
        const Space::Range range =
            space.rangeOf(Box::around(destinationOf(view, effect.target, effects), {space.grid, space.grid}));
        for (Space::Cell cell = range.low; cell.row <= range.high.row; ++cell.row) {
            for (cell.column = range.low.column; cell.column <= range.high.column; ++cell.column) {
                if (space.edges == Edges::Wrap) {
                    mReserved.push_back(space.keyOf(cell));
                } else if (space.contains(cell)) {
                    mReserved.push_back(static_cast<std::uint32_t>(cell.row * space.columns + cell.column));
                }
            }
        }
    }
    return true;
}

void CellClaims::listContenders(const StepView& view, const Batch& batch, const FiringBatch& firingBatch) {
    const Table& table = view.state.tables[batch.first.table];
    // Listing the contested indices first, without branching, is quicker when about half of them are contested.
    std::array<std::uint32_t, batchSize> places;
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < firingBatch.claims.size(); ++place) {
        places[count] = place;
        count += static_cast<std::size_t>(mRepeatedCells.isRepeated(firingBatch.claims[place]));
    }
    const AgentId* ids = &table.ids()[batch.first.row];
    const CentredCell* centredCells = &table.centredCells()[batch.first.row];
    mContenders.resize(mContenders.size() + count);
    std::ranges::transform(std::span(places).first(count), mContenders.end() - static_cast<std::ptrdiff_t>(count),
                           [&, dice = view.dice](std::uint32_t place) {
                               const Lane lane = firingBatch.lanes[place];
                               return Contender{dice.unit(ids[lane]), firingBatch.claims[place],
                                                firingBatch.claimsForNewborn ? CentredCell::None : centredCells[lane],
                                                ids[lane], &firingBatch.statuses[place]};
                           });
}

std::uint32_t CellClaims::contestFor(std::uint32_t cell) {
    constexpr std::uint32_t goldenRatio = 0x9e3779b9U;
    const auto mask = static_cast<std::uint32_t>(mContests.size() - 1);
    std::uint32_t place = cell * goldenRatio >> std::countl_zero(mask);
    // Test for "this cell or an empty slot" in one comparison, since the branch between the two cannot be predicted.
    while (std::min(mContests[place].cell ^ cell, ~mContests[place].cell) != 0) {
        place = (place + 1) & mask;
    }
    mContests[place].cell = cell;
    return place;
}

void CellClaims::decide() {
    // A contested cell has at least two claims, so the hash table stays under half full.
    mContests.assign(std::bit_ceil(mContenders.size() + 2 * mReserved.size() + 1), {});
    std::ranges::for_each(mReserved, [this](std::uint32_t cell) { mContests[contestFor(cell)].rank = -1; });
    for (std::uint32_t index = 0; index < mContenders.size(); ++index) {
        Contender& contender = mContenders[index];
        contender.contest = contestFor(contender.contest);
        Contest& contest = mContests[contender.contest];
        auto leads = static_cast<std::uint32_t>(contender.rank < contest.rank);
        if (contender.rank == contest.rank) [[unlikely]] {
            leads = static_cast<std::uint32_t>(contender.actor < mContenders[contest.leader].actor);
        }
        contest.leader += leads * (index - contest.leader);
        contest.rank = std::min(contest.rank, contender.rank);
    }
    for (std::uint32_t index = 0; index < mContenders.size(); ++index) {
        const Contender& contender = mContenders[index];
        const std::uint32_t leader = mContests[contender.contest].leader;
        if (leader == Contest::none) [[unlikely]] {
            *contender.status = FiringStatus::Referred;
            continue;
        }
        // Two solids that overlapped when the step began do not hinder each other.
        const bool goes =
            contender.from == CentredCell::None ? index == leader : contender.from == mContenders[leader].from;
        static_assert(FiringStatus{0} == FiringStatus::Taken && FiringStatus{1} == FiringStatus::Dropped);
        *contender.status = static_cast<FiringStatus>(!goes);
    }
}

void CellClaims::settle(const StepView& view, std::span<Batch> batches, std::span<const Proposals* const> others) {
    std::size_t claims = 0;
    forEachClaiming(
        batches, [&](const Batch& /*batch*/, const FiringBatch& firingBatch) { claims += firingBatch.claims.size(); });
    if (claims == 0) {
        return;
    }
    const auto noCell = static_cast<std::uint32_t>(cellTotal(view.state.space));
    mReserved.clear();
    const bool isKnown = std::ranges::all_of(others, [&](const Proposals* proposals) {
        return std::ranges::all_of(
            proposals->firings, [&](const Firing& firing) { return reserveCells(view, proposals->effectsOf(firing)); });
    });
    if (!isKnown) {
        forEachClaiming(batches, [](const Batch& /*batch*/, const FiringBatch& firingBatch) {
            std::ranges::replace(firingBatch.statuses, FiringStatus::Taken, FiringStatus::Referred);
        });
        return;
    }
    const auto forEachCell = [&](const auto& visit) {
        std::ranges::for_each(mReserved, visit);
        forEachClaiming(batches, [&](const Batch& /*batch*/, const FiringBatch& firingBatch) {
            std::ranges::for_each(firingBatch.claims, visit);
        });
    };
    mRepeatedCells.allow(noCell + 1);
    forEachCell([this](std::uint32_t cell) { mRepeatedCells.mark(cell); });
    mRepeatedCells.unmark(noCell);
    mContenders.clear();
    forEachClaiming(
        batches, [&](const Batch& batch, const FiringBatch& firingBatch) { listContenders(view, batch, firingBatch); });
    if (!mContenders.empty()) {
        decide();
    }
    mRepeatedCells.clean(claims, [&] { forEachCell([this](std::uint32_t cell) { mRepeatedCells.unmark(cell); }); });
}

} // namespace mimica
