#include "interpreter/batch/cell_claims.h"

#include "interpreter/cells.h"

#include <bit>

namespace mimica {
namespace {

using Kind = Effect::Kind;

template <typename Visit>
void forEachClaiming(std::span<Batch> batches, const Visit& visit) {
    for (Batch& batch : batches) {
        for (Volley& volley : batch.volleys) {
            if (!volley.claims.empty()) {
                visit(batch, volley);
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
        if (effect.kind == Kind::Add || effects.size() > mostEffects) {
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

void CellClaims::mark(std::span<const std::uint32_t> cells) {
    std::uint64_t* marks = mMarks.data();
    for (const std::uint32_t cell : cells) {
        const std::uint64_t claimed = std::uint64_t{1} << (cell % 32 * 2);
        marks[cell / 32] |= claimed | (marks[cell / 32] & claimed) << 1U;
    }
}

void CellClaims::listContenders(const StepView& view, const Batch& batch, const Volley& volley) {
    const Table& table = view.state.tables[batch.first.table];
    const auto order = static_cast<std::uint32_t>(&volley - batch.volleys.data());
    // Listing the places first, without branching, is quicker where about half are contested.
    std::array<std::uint32_t, batchSize> places;
    std::size_t count = 0;
    for (std::uint32_t place = 0; place < volley.claims.size(); ++place) {
        places[count] = place;
        count += static_cast<std::size_t>(isContested(volley.claims[place]));
    }
    for (const std::uint32_t place : std::span(places).first(count)) {
        const std::uint32_t row = batch.agent(volley.lanes[place]).row;
        mContenders.push_back({view.dice.unit(table.id(row)), table.id(row), order,
                               volley.claimsForNewborn ? Spot::None : table.spots()[row], volley.claims[place],
                               &volley.fates[place]});
    }
}

std::pair<std::uint32_t, bool> CellClaims::contestFor(std::uint32_t cell) {
    constexpr std::uint32_t goldenRatio = 0x9e3779b9U;
    const auto mask = static_cast<std::uint32_t>(mContests.size() - 1);
    std::uint32_t place = cell * goldenRatio >> std::countl_zero(mask);
    while (mContests[place].cell != cell && mContests[place].cell != Contest::none) {
        place = (place + 1) & mask;
    }
    return {place, std::exchange(mContests[place].cell, cell) != cell};
}

void CellClaims::decide() {
    mContests.assign(std::bit_ceil(2 * (mContenders.size() + mReserved.size())), {});
    std::ranges::for_each(mReserved, [this](std::uint32_t cell) { static_cast<void>(contestFor(cell)); });
    for (std::uint32_t index = 0; index < mContenders.size(); ++index) {
        Contender& contender = mContenders[index];
        const auto [place, isNew] = contestFor(contender.contest);
        contender.contest = place;
        std::uint32_t& leader = mContests[place].leader;
        const auto standing = [](const Contender& one) { return std::tie(one.rank, one.actor, one.order); };
        if (isNew || (leader != Contest::none && standing(contender) < standing(mContenders[leader]))) {
            leader = index;
        }
    }
    for (const Contender& contender : mContenders) {
        const std::uint32_t leader = mContests[contender.contest].leader;
        if (leader == Contest::none) {
            *contender.fate = Fate::Referred;
            continue;
        }
        // Two that overlapped when the step began do not hinder each other.
        const Contender& winner = mContenders[leader];
        const bool goes = &contender == &winner || (contender.from != Spot::None && contender.from == winner.from);
        *contender.fate = goes ? Fate::Taken : Fate::Dropped;
    }
}

void CellClaims::settle(const StepView& view, std::span<Batch> batches, std::span<const Proposals* const> others) {
    std::size_t claims = 0;
    forEachClaiming(batches, [&](const Batch& /*batch*/, const Volley& volley) { claims += volley.claims.size(); });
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
        forEachClaiming(batches, [](const Batch& /*batch*/, const Volley& volley) {
            std::ranges::replace(volley.fates, Fate::Taken, Fate::Referred);
        });
        return;
    }
    mMarks.resize(noCell / 32 + 1);
    mark(mReserved);
    forEachClaiming(batches, [this](const Batch& /*batch*/, const Volley& volley) { mark(volley.claims); });
    mMarks[noCell / 32] &= ~(std::uint64_t{3} << (noCell % 32 * 2));
    mContenders.clear();
    forEachClaiming(batches, [&](const Batch& batch, const Volley& volley) { listContenders(view, batch, volley); });
    if (!mContenders.empty()) {
        decide();
    }
    // Wiping is quicker than visiting unless the scene is nearly empty.
    if (claims * 8 > mMarks.size()) {
        std::ranges::fill(mMarks, 0);
    } else {
        const auto wipe = [this](std::uint32_t cell) { mMarks[cell / 32] = 0; };
        std::ranges::for_each(mReserved, wipe);
        forEachClaiming(
            batches, [&](const Batch& /*batch*/, const Volley& volley) { std::ranges::for_each(volley.claims, wipe); });
    }
}

} // namespace mimica
