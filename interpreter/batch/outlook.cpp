#include "interpreter/batch/outlook.h"

namespace mimica {

Outlook::Outlook(const StepView& view, const Batch& batch)
    : mView(view), mBatch(batch),
      mSpots(view.state.tables[batch.first.table].spots().subspan(batch.first.row, batch.count)),
      mAngles(view.state.tables[batch.first.table].column(slot::rotation).subspan(batch.first.row, batch.count)) {}

const std::uint8_t* Outlook::quarters() {
    if (!mAreSquare) {
        const std::span<const double> angles = mAngles;
        double askew = 0;
        for (std::size_t lane = 0; lane < angles.size(); ++lane) {
            const auto quarter = static_cast<std::int32_t>(angles[lane] * (1.0 / 90));
            mQuarters[lane] = static_cast<std::uint8_t>(quarter);
            askew = quarter * 90.0 == angles[lane] ? askew : 1;
        }
        mAreSquare = askew == 0;
    }
    return *mAreSquare ? mQuarters.data() : nullptr;
}

const Rotation* Outlook::rotations() {
    if (mRotations.empty()) {
        mRotations = std::vector<Rotation>(mAngles.begin(), mAngles.end());
    }
    return mRotations.data();
}

bool Outlook::locate() {
    if (!mAreCentred) {
        const std::span<const Spot> spots = mSpots;
        const auto columns = static_cast<std::int16_t>(mView.state.space.columns);
        const auto rows = static_cast<std::int16_t>(mView.state.space.rows);
        // Spot::None has the column -1, which no other has.
        std::int16_t least = 0;
        for (std::size_t lane = 0; lane < spots.size(); ++lane) {
            const auto column = static_cast<std::int16_t>(columnOf(spots[lane]));
            const auto row = static_cast<std::int16_t>(rowOf(spots[lane]));
            mCells[lane] = static_cast<std::uint32_t>(row * columns + column);
            mClearances[lane] = std::min(std::min(column, static_cast<std::int16_t>(columns - 1 - column)),
                                         std::min(row, static_cast<std::int16_t>(rows - 1 - row)));
            least = std::min(least, column);
        }
        mAreCentred = least == 0;
    }
    return *mAreCentred;
}

bool Outlook::canSee(const Term& search) {
    const Space& space = mView.state.space;
    const Stencil* stencil = search.stencil.get();
    // Where an area reaches round the scene, it may cover a cell twice.
    if (stencil == nullptr || !mView.usesCells ||
        (space.edges == Edges::Wrap && 2 * stencil->margin >= std::min(space.columns, space.rows))) {
        return false;
    }
    return locate() && (!stencil->turns || quarters() != nullptr) &&
           std::ranges::all_of(mView.program.classes[search.classIndex].family, [&](std::uint32_t member) {
               return mView.state.tables[member].size() == 0 || mView.state.tables[member].tally() != nullptr;
           });
}

bool Outlook::looksBeyondEdge(const Stencil& stencil, Lane agent) const {
    if (mView.state.space.edges != Edges::Block || mClearances[agent] >= stencil.margin) {
        return false;
    }
    const Box scene = mView.state.space.bounds();
    const Point position = mView.state.position(mBatch.agent(agent));
    return stencil.areas[quarterOf(stencil, agent)].liesBeyond({scene.low - position, scene.high - position});
}

template <typename Visit>
void Outlook::forEachCell(const Stencil& stencil, Lane agent, const Visit& visit) const {
    if (looksBeyondEdge(stencil, agent)) {
        return;
    }
    const Space& space = mView.state.space;
    const auto along = [wraps = space.edges == Edges::Wrap](std::uint32_t from, int by, int size) {
        const int to = static_cast<int>(from) + by;
        return wraps ? to + size * (static_cast<int>(to < 0) - static_cast<int>(to >= size)) : to;
    };
    for (const Stencil::Offset offset : stencil.cells[quarterOf(stencil, agent)]) {
        const int column = along(columnOf(mSpots[agent]), offset.column, space.columns);
        const int row = along(rowOf(mSpots[agent]), offset.row, space.rows);
        if (space.contains({column, row})) {
            visit(Space::Cell{column, row});
        }
    }
}

/// With a number of cells that is known when compiling, the inner loop is unrolled; 0 stands for any.
template <bool Turns, std::size_t FixedCells>
void Outlook::addUp(const Stencil& stencil, const std::uint8_t* tally, Lanes agents,
                    std::span<std::uint32_t> counts) const {
    const std::size_t cells = FixedCells != 0 ? FixedCells : stencil.cells[0].size();
    const std::ptrdiff_t columns = mView.state.space.columns;
    std::array<std::ptrdiff_t, (Turns ? 4 : 1) * (FixedCells != 0 ? FixedCells : Stencil::mostCells)> strides;
    for (std::size_t quarter = 0; quarter < (Turns ? 4 : 1); ++quarter) {
        std::ranges::transform(stencil.cells[quarter], strides.begin() + quarter * cells,
                               [&](Stencil::Offset offset) { return offset.row * columns + offset.column; });
    }
    const int margin = stencil.margin;
    for (std::size_t place = 0; place < agents.size(); ++place) {
        const Lane agent = agents[place];
        std::uint32_t count = 0;
        if (mClearances[agent] >= margin) [[likely]] {
            const std::uint8_t* here = tally + mCells[agent];
            const std::size_t first = Turns ? mQuarters[agent] * cells : 0;
            for (std::size_t cell = 0; cell < cells; ++cell) {
                count += here[strides[first + cell]];
            }
        } else {
            count = countAtEdge(stencil, tally, agent);
        }
        counts[place] += count;
    }
}

std::uint32_t Outlook::countAtEdge(const Stencil& stencil, const std::uint8_t* tally, Lane agent) const {
    std::uint32_t count = 0;
    forEachCell(stencil, agent,
                [&](Space::Cell cell) { count += tally[cell.row * mView.state.space.columns + cell.column]; });
    return count;
}

void Outlook::count(const Term& search, Lanes agents, std::span<std::uint32_t> counts) const {
    const Stencil& stencil = *search.stencil;
    const std::size_t cells = stencil.cells[0].size();
    const auto add = stencil.turns ? (cells == 1   ? &Outlook::addUp<true, 1>
                                      : cells == 9 ? &Outlook::addUp<true, 9>
                                                   : &Outlook::addUp<true, 0>)
                                   : (cells == 1   ? &Outlook::addUp<false, 1>
                                      : cells == 9 ? &Outlook::addUp<false, 9>
                                                   : &Outlook::addUp<false, 0>);
    const std::vector<std::uint32_t>& family = mView.program.classes[search.classIndex].family;
    // An agent that covers its own cell is in the tally, so it starts one below zero.
    const bool findsItself = stencil.coversBase && std::ranges::binary_search(family, mBatch.first.table);
    std::ranges::fill(counts, findsItself ? ~0U : 0U);
    for (const std::uint32_t member : family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            (this->*add)(stencil, table.tally(), agents, counts);
        }
    }
    if (findsItself && mView.state.space.edges == Edges::Block) {
        std::ranges::replace(counts, ~0U, 0U);
    }
}

void Outlook::list(const Term& search, Lane agent, std::vector<AgentRef>& found) const {
    for (const std::uint32_t member : mView.program.classes[search.classIndex].family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            const SpatialIndex& index = table.index();
            forEachCell(*search.stencil, agent, [&](Space::Cell cell) {
                index.forEachIn(mView.state.space.keyOf(cell),
                                [&](std::uint32_t row) { found.push_back({member, row}); });
            });
        }
    }
}

} // namespace mimica
