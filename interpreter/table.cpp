#include "interpreter/table.h"

namespace mimica {

Table::Table(std::size_t attributeCount, const Space& space, bool keepsPast)
    : mSpace(space), mColumns(attributeCount), mKeepsPast(keepsPast) {}

std::size_t Table::bytesBeyond(const Table* other) const {
    const Table none(mColumns.size(), mSpace);
    const Table& known = other != nullptr && other->mColumns.size() == mColumns.size() ? *other : none;
    const auto bytes = [](const auto& column, const auto& earlier) {
        return sizeof(column) + (column.isSharedWith(earlier) ? 0 : column.values().size_bytes());
    };
    std::size_t total =
        sizeof(Table) + bytes(mIds, known.mIds) + bytes(mSpots, known.mSpots) + bytes(mPast, known.mPast);
    for (std::size_t slot = 0; slot < mColumns.size(); ++slot) {
        total += bytes(mColumns[slot], known.mColumns[slot]);
    }
    return total;
}

void Table::reserve(std::size_t rows) {
    mIds.edit().reserve(rows);
    mSpots.edit().reserve(rows);
    mPast.edit().reserve(mKeepsPast ? rows : 0);
    for (Column<double>& column : mColumns) {
        column.edit().reserve(rows);
    }
}

void Table::append(AgentId id, std::span<const double> values, std::uint64_t born) {
    const Point start{values[slot::posX], values[slot::posY]};
    const Spot spot = mSpace.spotOf(start);
    retally(std::nullopt, spot);
    mIds.edit().push_back(id);
    mSpots.edit().push_back(spot);
    if (mKeepsPast) {
        mPast.edit().push_back({born, start, values[slot::rotation], start});
    }
    for (std::size_t slot = 0; slot < mColumns.size(); ++slot) {
        mColumns[slot].edit().push_back(values[slot]);
    }
    if (SpatialIndex* rows = mIndex.ifReady()) {
        rows->append(mSpace.keyOf(mSpace.cellOf(start)));
    }
}

void Table::moveTo(std::uint32_t row, Point position) {
    const Spot spot = mSpace.spotOf(position);
    retally(mSpots[row], spot);
    mSpots.edit()[row] = spot;
    set(row, slot::posX, position.x);
    set(row, slot::posY, position.y);
    if (SpatialIndex* rows = mIndex.ifReady()) {
        rows->move(row, mSpace.keyOf(mSpace.cellOf(position)));
    }
}

void Table::swapRemove(std::uint32_t row) {
    retally(mSpots[row], std::nullopt);
    mIds.swapRemove(row);
    mSpots.swapRemove(row);
    for (Column<double>& column : mColumns) {
        column.swapRemove(row);
    }
    if (mKeepsPast) {
        mPast.swapRemove(row);
    }
    if (SpatialIndex* rows = mIndex.ifReady()) {
        rows->swapRemove(row);
    }
}

Table::Positions Table::editPositions() {
    dropTally();
    mIndex.outdate();
    return {editColumn(slot::posX), editColumn(slot::posY), mSpots.edit().data(),
            mKeepsPast ? mPast.edit().data() : nullptr};
}

const std::uint8_t* Table::tally() const {
    return mTally.get([this](Tally& cleared) { cleared.count(spots(), mSpace); }).counts();
}

void Table::fill(SpatialIndex& index) const {
    index.clear(mSpace);
    for (std::uint32_t row = 0; row < size(); ++row) {
        const Spot spot = mSpots[row];
        index.append(
            mSpace.keyOf(spot == Spot::None ? mSpace.cellOf(position(row)) : Space::Cell{columnOf(spot), rowOf(spot)}));
    }
}

void Table::retally(std::optional<Spot> left, std::optional<Spot> entered) {
    Tally* counted = mTally.ifReady();
    if (counted != nullptr &&
        ((entered && !counted->add(*entered, mSpace)) || (left && !counted->remove(*left, mSpace)))) {
        dropTally();
    }
}

void Table::dropTally() {
    if (Tally* counted = mTally.ifReady()) {
        counted->clear(spots(), mSpace);
        mTally.outdate();
    }
}

} // namespace mimica
