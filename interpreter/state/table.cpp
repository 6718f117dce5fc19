#include "interpreter/state/table.h"

#include "interpreter/state/kernels.h"
#include "interpreter/support/radix_sort.h"

#include <utility>

namespace mimica {

Table::Table(std::size_t attributeCount, const Space& space, bool keepsPast, bool isSummed)
    : mSpace(space), mColumns(attributeCount), mKeepsPast(keepsPast), mIsSummed(isSummed) {}

std::size_t Table::bytesBeyond(const Table* other) const {
    const Table none(mColumns.size(), mSpace);
    const Table& known = other != nullptr && other->mColumns.size() == mColumns.size() ? *other : none;
    const auto bytes = [](const auto& column, const auto& earlier) {
        return sizeof(column) + (column.isSharedWith(earlier) ? 0 : column.values().size_bytes());
    };
    std::size_t total =
        sizeof(Table) + bytes(mIds, known.mIds) + bytes(mCentredCells, known.mCentredCells) + bytes(mPast, known.mPast);
    for (std::size_t slot = 0; slot < mColumns.size(); ++slot) {
        total += bytes(mColumns[slot], known.mColumns[slot]);
    }
    return total;
}

void Table::admit(std::span<const AgentId> ids, std::uint64_t born) {
    const std::uint32_t first = size();
    mIsSorted = false;
    std::ranges::copy(ids, mIds.grow(ids.size()).begin());
    const std::span<CentredCell> added = mCentredCells.grow(ids.size());
    kernels::findCentredCells(mSpace, column(slot::posX).data() + first, column(slot::posY).data() + first, added);
    if (CellCounts* counted = mCellCounts.ifReady(); counted != nullptr && !counted->add(added, mSpace)) {
        dropCellCounts();
    }
    for (std::uint32_t row = first; mKeepsPast && row < size(); ++row) {
        mPast.edit().push_back({born, position(row), value(row, slot::rotation), position(row)});
    }
    SpatialIndex* rows = mIndex.ifReady();
    for (std::uint32_t row = first; rows != nullptr && row < size(); ++row) {
        rows->append(keyOf(row));
    }
    auto* byId = mRowsById.ifReady();
    for (std::uint32_t row = first; byId != nullptr && row < size(); ++row) {
        byId->emplace(id(row), row);
    }
    mHolders.outdate();
}

std::optional<std::uint32_t> Table::findRow(AgentId id) const {
    const auto& rows = mRowsById.get([this](auto& outdated) {
        outdated.clear();
        for (std::uint32_t row = 0; row < size(); ++row) {
            outdated.emplace(mIds[row], row);
        }
    });
    const auto found = rows.find(id);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

std::span<const Table::Holder> Table::holdersOf(AgentId id, std::uint32_t slot,
                                                std::span<const std::uint32_t> links) const {
    const Holders& holders = mHolders.get([&](Holders& outdated) {
        outdated.slots.assign(links.begin(), links.end());
        outdated.sorted.clear();
        for (const std::uint32_t link : links) {
            for (std::uint32_t row = 0; row < size(); ++row) {
                outdated.sorted.push_back({{link, value(row, link)}, row});
            }
        }
        std::ranges::sort(outdated.sorted, {}, &Holder::slotAndId);
    });
    return std::ranges::equal_range(holders.sorted, std::pair(slot, static_cast<double>(id)), {}, &Holder::slotAndId);
}

void Table::moveTo(std::uint32_t row, Point position) {
    if (position == this->position(row)) {
        return;
    }
    mIsSorted = false;
    const CentredCell left = std::exchange(mCentredCells.edit()[row], mSpace.centredCellOf(position));
    if (CellCounts* counted = mCellCounts.ifReady();
        counted != nullptr &&
        !(counted->remove(left, mSpace) && counted->add(centredCells().subspan(row, 1), mSpace))) {
        dropCellCounts();
    }
    set(row, slot::posX, position.x);
    set(row, slot::posY, position.y);
    if (SpatialIndex* rows = mIndex.ifReady()) {
        rows->move(row, keyOf(row));
    }
}

void Table::remove(std::span<const std::uint32_t> rows) {
    if (CellCounts* counted = mCellCounts.ifReady();
        counted != nullptr && !std::ranges::all_of(rows, [&, all = centredCells()](std::uint32_t row) {
            return counted->remove(all[row], mSpace);
        })) {
        dropCellCounts();
    }
    mIsSorted = false;
    mHolders.outdate();
    auto* byId = mRowsById.ifReady();
    for (std::size_t index = 0; byId != nullptr && index < rows.size(); ++index) {
        byId->erase(id(rows[index]));
    }
    mIds.remove(rows);
    for (std::size_t index = 0; byId != nullptr && index < rows.size(); ++index) {
        if (rows[index] < size()) {
            (*byId)[id(rows[index])] = rows[index];
        }
    }

    mCentredCells.remove(rows);
    for (Column<double>& column : mColumns) {
        column.remove(rows);
    }
    if (mKeepsPast) {
        mPast.remove(rows);
    }
    if (SpatialIndex* index = mIndex.ifReady()) {
        std::ranges::for_each(rows, [index](std::uint32_t row) { index->swapRemove(row); });
    }
}

void Table::sortByCell() {
    if (std::exchange(mIsSorted, true)) {
        return;
    }
    std::vector<std::uint64_t> order(size());
    for (std::uint32_t row = 0; row < size(); ++row) {
        order[row] = std::uint64_t{keyOf(row)} << 32U | row;
    }
    if (std::ranges::is_sorted(order)) {
        return;
    }
    std::vector<std::uint64_t> spare;
    radixSort(order, spare, [](std::uint64_t entry) { return entry >> 32U; });
    const auto reorder = [&]<typename T>(Column<T>& column) {
        Column<T> sorted;
        std::ranges::transform(order, sorted.grow(order.size()).begin(), [old = column.values()](std::uint64_t entry) {
            return old[static_cast<std::uint32_t>(entry)];
        });
        column = std::move(sorted);
    };
    reorder(mIds);
    reorder(mCentredCells);
    std::ranges::for_each(mColumns, reorder);
    if (mKeepsPast) {
        reorder(mPast);
    }
    mIndex.outdate();
    mRowsById.outdate();
    mHolders.outdate();
}

Point Table::longestMove() const {
    return mLongestMove.get([this](Point& longest) {
        longest = {};
        for (std::uint32_t row = 0; row < size(); ++row) {
            const Point way = mSpace.offset(cameFrom(row, 0), position(row));
            longest = {std::max(longest.x, std::abs(way.x)), std::max(longest.y, std::abs(way.y))};
        }
    });
}

Table::Positions Table::editPositions() {
    mLongestMove.outdate();
    mIsSorted = false;
    dropCellCounts();
    mIndex.outdate();
    return {editColumn(slot::posX), editColumn(slot::posY), mCentredCells.edit().data(),
            mKeepsPast ? mPast.edit().data() : nullptr};
}

std::uint32_t Table::keyOf(std::uint32_t row) const {
    const CentredCell centredCell = mCentredCells[row];
    return mSpace.keyOf(centredCell == CentredCell::None ? mSpace.cellOf(position(row))
                                                         : Space::Cell{columnOf(centredCell), rowOf(centredCell)});
}

void Table::refill(SpatialIndex& index) const {
    index.clear(mSpace);
    for (std::uint32_t row = 0; row < size(); ++row) {
        index.append(keyOf(row));
    }
}

void Table::dropCellCounts() {
    if (CellCounts* counted = mCellCounts.ifReady()) {
        counted->clear(centredCells(), mSpace);
        mCellCounts.outdate();
    }
}

} // namespace mimica
