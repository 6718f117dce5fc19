#include "interpreter/batch/outlook.h"

#include "interpreter/kernels.h"

#include <bit>
#include <cstring>

namespace mimica {

Outlook::Outlook(const StepView& view, const Batch& batch)
    : mView(view), mBatch(batch),
      mSpots(view.state.tables[batch.first.table].spots().subspan(batch.first.row, batch.count)),
      mAngles(view.state.tables[batch.first.table].column(slot::rotation).subspan(batch.first.row, batch.count)) {}

const std::uint8_t* Outlook::quarters() {
    if (!mAreSquare) {
        mAreSquare = kernels::findQuarters(mAngles, mQuarters.data());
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
        mAreCentred = kernels::findCells(mView.state.space, mSpots, mCells.data(), mClearances.data());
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
               return mView.state.tables[member].size() == 0 || mView.state.tables[member].tally().serves();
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

template <bool Turns, typename Sum>
void Outlook::addEach(const Stencil& stencil, const std::uint8_t* tally, Lanes agents, std::span<std::uint32_t> counts,
                      const Sum& sum) const {
    const int margin = stencil.margin;
    for (std::size_t place = 0; place < agents.size(); ++place) {
        const Lane agent = agents[place];
        if (mClearances[agent] >= margin) [[likely]] {
            counts[place] += sum(tally + mCells[agent], Turns ? mQuarters[agent] : 0);
        } else {
            counts[place] += countAtEdge(stencil, tally, agent);
        }
    }
}

template <bool Turns>
void Outlook::addUp(const Stencil& stencil, const Tally& tally, Lanes agents, std::span<std::uint32_t> counts) const {
    const std::size_t cells = stencil.cells[0].size();
    const std::ptrdiff_t columns = mView.state.space.columns;
    std::array<std::ptrdiff_t, 4 * Stencil::mostCells> strides;
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        std::ranges::transform(stencil.cells[quarter], strides.begin() + quarter * cells,
                               [&](Stencil::Offset offset) { return offset.row * columns + offset.column; });
    }
    const auto add = [&](const auto& sum) { addEach<Turns>(stencil, tally.counts(), agents, counts, sum); };
    if (cells == 1) {
        add([&](const std::uint8_t* here, std::size_t quarter) { return here[strides[quarter]]; });
    } else if (stencil.isBlockOfNine && 9 * tally.most() < 256 && std::endian::native == std::endian::little) {
        // No byte can overflow, so rows are added as words, and a product adds up the three bytes.
        add([&, columns](const std::uint8_t* here, std::size_t quarter) {
            const std::uint8_t* corner = here + strides[quarter * 9];
            std::array<std::uint32_t, 3> rows{};
            for (std::ptrdiff_t row = 0; row < 3; ++row) {
                std::memcpy(&rows[static_cast<std::size_t>(row)], corner + row * columns, sizeof(std::uint32_t));
            }
            return (rows[0] + rows[1] + rows[2]) * 0x01010100U >> 24U;
        });
    } else {
        add([&, cells](const std::uint8_t* here, std::size_t quarter) {
            std::uint32_t count = 0;
            for (const std::ptrdiff_t stride : std::span(strides).subspan(quarter * cells, cells)) {
                count += here[stride];
            }
            return count;
        });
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
    const std::vector<std::uint32_t>& family = mView.program.classes[search.classIndex].family;
    // An agent that covers its own cell is in the tally, so it starts one below zero.
    const bool findsItself = stencil.coversBase && std::ranges::binary_search(family, mBatch.first.table);
    std::ranges::fill(counts, findsItself ? ~0U : 0U);
    for (const std::uint32_t member : family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            (this->*(stencil.turns ? &Outlook::addUp<true> : &Outlook::addUp<false>))(stencil, table.tally(), agents,
                                                                                      counts);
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
