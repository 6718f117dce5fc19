#pragma once

#include "asmobj/model/syntax.h"
#include "interpreter/state/cell_counts.h"
#include "interpreter/state/column.h"
#include "interpreter/state/spatial_index.h"
#include "interpreter/support/lazy.h"

#include <optional>
#include <unordered_map>

namespace mimica {

/// Identifies an agent. Ids count from 1 and are never reused within a run.
using AgentId = std::uint64_t;

/// Where an agent is stored. Valid for one state only, since rows move.
struct AgentRef {
    std::uint32_t table = 0;
    std::uint32_t row = 0;

    bool operator==(const AgentRef&) const = default;
};

/// An agent's age, start and last move. They are kept only for classes whose agents a rule can ask about them.
struct Past {
    /// How many steps were complete when the agent was placed or created, or last became another class.
    std::uint64_t born = 0;
    Point start;
    double startRotation = 0;
    /// Where the agent was before its last move, and how many steps were complete after that move.
    Point last;
    std::uint64_t moved = 0;

    /// Records that the agent leaves `position`. `completed` is how many steps will be complete after this one. Only
    /// the first move in a step counts.
    void leave(Point position, std::uint64_t completed) {
        if (moved != completed) {
            last = position;
            moved = completed;
        }
    }
};

/// The agents of exactly one class, with a column for each attribute. A copy shares the columns until they change.
/// Its indexes by cell are made when a search first needs them, so a class that nobody looks for keeps none.
class Table {
public:
    /// The columns that a move changes. `past` is null unless keepsPast().
    struct Positions {
        double* x;
        double* y;
        CentredCell* centredCells;
        Past* past;
    };

    /// `isSummed` is passed to CellCounts::count().
    Table(std::size_t attributeCount, const Space& space, bool keepsPast = false, bool isSummed = false);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids().size()); }
    [[nodiscard]] AgentId id(std::uint32_t row) const { return mIds[row]; }
    [[nodiscard]] double value(std::uint32_t row, std::uint32_t slot) const { return mColumns[slot][row]; }
    [[nodiscard]] Point position(std::uint32_t row) const { return {value(row, slot::posX), value(row, slot::posY)}; }
    /// The Past of a row, or null unless keepsPast().
    [[nodiscard]] const Past* past(std::uint32_t row) const { return mKeepsPast ? &mPast[row] : nullptr; }
    [[nodiscard]] Past* past(std::uint32_t row) {
        mLongestMove.outdate();
        return mKeepsPast ? &mPast.edit()[row] : nullptr;
    }
    /// Where a row's agent was before the last of `steps` steps. The table must keep its past.
    [[nodiscard]] Point cameFrom(std::uint32_t row, std::uint64_t steps) const {
        return mPast[row].moved >= steps && mPast[row].moved > 0 ? mPast[row].last : position(row);
    }
    /// A bound on how far any agent has gone in its last move, along each axis. The table must keep its past.
    [[nodiscard]] Point longestMove() const;

    [[nodiscard]] bool keepsPast() const { return mKeepsPast; }
    [[nodiscard]] std::span<const AgentId> ids() const { return mIds.values(); }
    [[nodiscard]] std::span<const double> column(std::uint32_t slot) const { return mColumns[slot].values(); }
    [[nodiscard]] std::span<const CentredCell> centredCells() const { return mCentredCells.values(); }
    /// The bytes of the columns that this table does not share with `other`. If `other` is null, all columns count.
    [[nodiscard]] std::size_t bytesBeyond(const Table* other) const;

    /// Appends one agent. `values` has a value for each slot.
    void append(AgentId id, std::span<const double> values, std::uint64_t born = 0) {
        appendAll({&id, 1}, born, [&](std::uint32_t slot, std::span<double> column) { column[0] = values[slot]; });
    }

    /// Appends many agents. `fill` is called with each slot and the new part of its column, which it must fill in.
    template <typename Fill>
    void appendAll(std::span<const AgentId> ids, std::uint64_t born, const Fill& fill) {
        for (std::uint32_t slot = 0; slot < mColumns.size(); ++slot) {
            fill(slot, mColumns[slot].grow(ids.size()));
        }
        admit(ids, born);
    }

    /// Sets an attribute other than the position, which must be changed through moveTo().
    void set(std::uint32_t row, std::uint32_t slot, double value) { editColumn(slot)[row] = value; }
    void moveTo(std::uint32_t row, Point position);
    /// Removes rows, which must be in descending order. The last row takes the place of each removed row.
    void remove(std::span<const std::uint32_t> rows);
    void swapRemove(std::uint32_t row) { remove({&row, 1}); }

    /// Puts the rows in the reading order of their cells, unless they are so already.
    void sortByCell();

    /// These two give direct access for changing many rows, from any threads. The pointers are valid until the table is
    /// next used.
    [[nodiscard]] double* editColumn(std::uint32_t slot) {
        if (const Holders* holders = mHolders.ifReady();
            holders != nullptr && std::ranges::count(holders->slots, slot) > 0) {
            mHolders.outdate();
        }
        return mColumns[slot].edit().data();
    }
    [[nodiscard]] Positions editPositions();

    [[nodiscard]] const CellCounts& cellCounts() const {
        return mCellCounts.get([this](CellCounts& cleared) { cleared.count(centredCells(), mSpace, mIsSummed); });
    }

    [[nodiscard]] const SpatialIndex& index() const {
        return mIndex.get([this](SpatialIndex& outdated) { refill(outdated); });
    }

    [[nodiscard]] std::optional<std::uint32_t> findRow(AgentId id) const;

    /// A row, and the agent that one of its slots holds.
    struct Holder {
        std::pair<std::uint32_t, double> slotAndId;
        std::uint32_t row;
    };
    /// The rows that hold an agent in `slot`. That is one of `links`, which must be the same in every call.
    [[nodiscard]] std::span<const Holder> holdersOf(AgentId id, std::uint32_t slot,
                                                    std::span<const std::uint32_t> links) const;

    /// Visits, once each, every row whose centre is in `box`, and perhaps some others.
    template <typename Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        if (const Space::Range range = mSpace.rangeOf(box); mSpace.isSmall(range, size())) {
            mSpace.forEachKey(range, [&visit, &rows = index()](std::uint32_t key) { rows.forEachIn(key, visit); });
        } else {
            for (std::uint32_t row = 0; row < size(); ++row) {
                visit(row);
            }
        }
    }

private:
    struct Holders {
        std::vector<std::uint32_t> slots;
        std::vector<Holder> sorted;
    };

    void refill(SpatialIndex& index) const;
    /// Finishes appending rows whose attributes are in place: adds their ids, cells and Past, and updates the indexes.
    void admit(std::span<const AgentId> ids, std::uint64_t born);
    [[nodiscard]] std::uint32_t keyOf(std::uint32_t row) const;
    void dropCellCounts();

    Space mSpace;
    Column<AgentId> mIds;
    std::vector<Column<double>> mColumns;
    Column<CentredCell> mCentredCells;
    bool mKeepsPast;
    bool mIsSummed;
    Column<Past> mPast;
    bool mIsSorted = false;
    Lazy<SpatialIndex> mIndex;
    Lazy<CellCounts> mCellCounts;
    Lazy<Point> mLongestMove;
    Lazy<std::unordered_map<AgentId, std::uint32_t>> mRowsById;
    Lazy<Holders> mHolders;
};

} // namespace mimica
