#include "interpreter/batch/pose_cache.h"

#include "interpreter/state/kernels.h"

#include <bit>
#include <cstring>

namespace mimica {

namespace {

/// Moves a column or row by an offset and wraps it into the scene. The offset must be less than `size` either way.
int roundScene(std::uint32_t from, int by, int size) {
    const int to = static_cast<int>(from) + by;
    return to + size * (static_cast<int>(to < 0) - static_cast<int>(to >= size));
}

} // namespace

PoseCache::PoseCache(const StepView& view, const Batch& batch)
    : mView(view), mBatch(batch),
      mCentredCells(view.state.tables[batch.first.table].centredCells().subspan(batch.first.row, batch.count)),
      mAngles(view.state.tables[batch.first.table].column(slot::rotation).subspan(batch.first.row, batch.count)) {}

const std::uint8_t* PoseCache::quarters() {
    if (!mAreSquare) {
        mAreSquare = kernels::findQuarters(mAngles, mQuarters.data());
    }
    return *mAreSquare ? mQuarters.data() : nullptr;
}

const Rotation* PoseCache::rotations() {
    if (mRotations.empty()) {
        mRotations = std::vector<Rotation>(mAngles.begin(), mAngles.end());
    }
    return mRotations.data();
}

bool PoseCache::locate() {
    if (!mAreCentred) {
        mAreCentred = kernels::findCells(mView.state.space, mCentredCells, mCells.data(), mClearances.data());
    }
    return *mAreCentred;
}

bool PoseCache::canUseStencil(const Term& search) {
    const Space& space = mView.state.space;
    const Stencil* stencil = search.stencil.get();
    // Where an area reaches round the scene, it may cover a cell twice.
    if (stencil == nullptr || !mView.usesCells ||
        (space.edges == Edges::Wrap && 2 * stencil->margin >= std::min(space.columns, space.rows))) {
        return false;
    }
    return locate() && (!stencil->turns || quarters() != nullptr) &&
           std::ranges::all_of(mView.program.classes[search.classIndex].family, [&](std::uint32_t member) {
               return mView.state.tables[member].size() == 0 || mView.state.tables[member].cellCounts().isValid();
           });
}

bool PoseCache::looksBeyondEdge(const Stencil& stencil, Lane agent) const {
    if (mView.state.space.edges != Edges::Block || mClearances[agent] >= stencil.margin) {
        return false;
    }
    const Box scene = mView.state.space.bounds();
    const Point position = mView.state.position(mBatch.agent(agent));
    return stencil.areas[quarterOf(stencil, agent)].liesBeyond({scene.low - position, scene.high - position});
}

template <typename Visit>
void PoseCache::forEachCell(const Stencil& stencil, Lane agent, const Visit& visit) const {
    if (looksBeyondEdge(stencil, agent)) {
        return;
    }
    const Space& space = mView.state.space;
    const auto along = [wraps = space.edges == Edges::Wrap](std::uint32_t from, int by, int size) {
        return wraps ? roundScene(from, by, size) : static_cast<int>(from) + by;
    };
    for (const Stencil::Offset offset : stencil.cells[quarterOf(stencil, agent)]) {
        const int column = along(columnOf(mCentredCells[agent]), offset.column, space.columns);
        const int row = along(rowOf(mCentredCells[agent]), offset.row, space.rows);
        if (space.contains({column, row})) {
            visit(Space::Cell{column, row});
        }
    }
}

template <typename Use>
void PoseCache::withCounter(const Stencil& stencil, const CellCounts& cellCounts, const Use& use) const {
    const std::size_t cells = stencil.cells[0].size();
    const std::ptrdiff_t columns = mView.state.space.columns;
    std::array<std::ptrdiff_t, 4 * Stencil::mostCells> table;
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        std::ranges::transform(stencil.cells[quarter], table.begin() + quarter * cells,
                               [&](Stencil::Offset offset) { return offset.row * columns + offset.column; });
    }
    const std::ptrdiff_t* strides = table.data();
    const CellCounts::Reader reader = cellCounts.counts();
    // `sum` is used only if the area is clear of the edges. It is given the agent's cell number and quarter turns.
    const auto offer = [&](const auto& sum) {
        static constexpr std::array<std::uint8_t, batchSize> unturned{};
        use([&, sum, margin = stencil.margin,
             quarters = stencil.turns ? mQuarters.data() : unturned.data()](Lane agent) {
            if (mClearances[agent] >= margin) [[likely]] {
                return sum(static_cast<std::ptrdiff_t>(mCells[agent]), quarters[agent]);
            }
            return countAtEdge(stencil, reader, agent);
        });
    };
    const auto offerOne = [&](auto isPacked) {
        offer([=, bytes = reader.bytes](std::ptrdiff_t here, std::size_t quarter) {
            return CellCounts::Reader{bytes, isPacked}[static_cast<std::size_t>(here + strides[quarter])];
        });
    };
    if (cells == 1) {
        reader.isPacked ? offerOne(std::true_type()) : offerOne(std::false_type());
    } else if (stencil.isBlockOfNine && !reader.isPacked && 9 * cellCounts.most() < 256 &&
               std::endian::native == std::endian::little) {
        // No byte can overflow, so the three rows are added as words, and a multiplication adds up the three bytes.
        offer([=, bytes = reader.bytes](std::ptrdiff_t here, std::size_t quarter) {
            const std::uint8_t* corner = bytes + (here + strides[quarter * 9]);
            std::array<std::uint32_t, 3> rows{};
            for (std::ptrdiff_t row = 0; row < 3; ++row) {
                std::memcpy(&rows[static_cast<std::size_t>(row)], corner + row * columns, sizeof(std::uint32_t));
            }
            return (rows[0] + rows[1] + rows[2]) * 0x01010100U >> 24U;
        });
    } else {
        offer([=](std::ptrdiff_t here, std::size_t quarter) {
            std::uint32_t count = 0;
            for (const std::ptrdiff_t stride : std::span(strides + quarter * cells, cells)) {
                count += reader[static_cast<std::size_t>(here + stride)];
            }
            return count;
        });
    }
}

std::uint32_t PoseCache::countAtEdge(const Stencil& stencil, CellCounts::Reader cellCounts, Lane agent) const {
    const Space& space = mView.state.space;
    std::uint32_t count = 0;
    if (!stencil.isBlockOfNine || space.edges != Edges::Wrap) {
        forEachCell(stencil, agent, [&](Space::Cell cell) {
            count += cellCounts[static_cast<std::size_t>(cell.row * space.columns + cell.column)];
        });
        return count;
    }
    const Stencil::Offset corner = stencil.cells[quarterOf(stencil, agent)][0];
    for (int row = 0; row < 3; ++row) {
        const int first = roundScene(rowOf(mCentredCells[agent]), corner.row + row, space.rows) * space.columns;
        for (int column = 0; column < 3; ++column) {
            count += cellCounts[static_cast<std::size_t>(
                first + roundScene(columnOf(mCentredCells[agent]), corner.column + column, space.columns))];
        }
    }
    return count;
}

bool PoseCache::findsItself(const Term& search) const {
    return search.stencil->coversBase &&
           std::ranges::binary_search(mView.program.classes[search.classIndex].family, mBatch.first.table);
}

void PoseCache::count(const Term& search, Lanes agents, std::span<std::uint32_t> counts) const {
    std::ranges::fill(counts, 0);
    for (const std::uint32_t member : mView.program.classes[search.classIndex].family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            withCounter(*search.stencil, table.cellCounts(), [&](const auto& counter) {
                for (std::size_t place = 0; place < agents.size(); ++place) {
                    counts[place] += counter(agents[place]);
                }
            });
        }
    }
    if (findsItself(search)) {
        // Each agent has counted itself, unless its area lies beyond an edge and its count is 0.
        std::ranges::for_each(counts, [](std::uint32_t& count) { count -= count > 0 ? 1 : 0; });
    }
}

std::optional<std::uint32_t> PoseCache::mostFound(const Term& search) const {
    constexpr std::size_t few = 62;
    std::size_t most = 0;
    int tables = 0;
    for (const std::uint32_t member : mView.program.classes[search.classIndex].family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            most = search.stencil->cells[0].size() * table.cellCounts().most();
            ++tables;
        }
    }
    return tables == 1 && most <= few ? std::optional(static_cast<std::uint32_t>(most)) : std::nullopt;
}

std::size_t PoseCache::filter(const Term& search, std::span<Lane> agents, std::uint64_t counts) const {
    const std::uint64_t sums = findsItself(search) ? counts << 1U | (counts & 1U) : counts;
    std::size_t passed = 0;
    for (const std::uint32_t member : mView.program.classes[search.classIndex].family) {
        if (const Table& table = mView.state.tables[member]; table.size() > 0) {
            withCounter(*search.stencil, table.cellCounts(), [&](const auto& counter) {
                passed = filterBy(agents, [sums, counter, lanes = agents.data()](std::size_t place) {
                    return (sums >> counter(lanes[place]) & 1U) != 0;
                });
            });
        }
    }
    return passed;
}

void PoseCache::list(const Term& search, Lane agent, std::vector<AgentRef>& found) const {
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
