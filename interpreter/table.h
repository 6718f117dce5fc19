#pragma once

#include "asmobj/model/syntax.h"
#include "interpreter/column.h"
#include "interpreter/lazy.h"
#include "interpreter/spatial_index.h"
#include "interpreter/tally.h"

namespace mimica {

/// Counts from 1 and is never reused within a run.
using AgentId = std::uint64_t;

/// Where an agent is stored. Valid for one state only, since removals move rows.
struct AgentRef {
    std::uint32_t table = 0;
    std::uint32_t row = 0;

    bool operator==(const AgentRef&) const = default;
};

/// What a run remembers of an agent, for the programs that ask.
struct Past {
    /// How many steps were complete when it was placed or created, or last became another class.
    std::uint64_t born = 0;
    Point start;
    double startRotation = 0;
    /// Where it was before its last move, and how many steps were complete after that move.
    Point last;
    std::uint64_t moved = 0;

    /// Notes a move in the step that makes `completed`.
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
    /// The columns that a move changes. `past` is null unless the table keeps it.
    struct Positions {
        double* x;
        double* y;
        Spot* spots;
        Past* past;
    };

    Table(std::size_t attributeCount, const Space& space, bool keepsPast = false);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids().size()); }
    [[nodiscard]] AgentId id(std::uint32_t row) const { return mIds[row]; }
    [[nodiscard]] double value(std::uint32_t row, std::uint32_t slot) const { return mColumns[slot][row]; }
    [[nodiscard]] Point position(std::uint32_t row) const { return {value(row, slot::posX), value(row, slot::posY)}; }
    /// Null unless the table keeps it.
    [[nodiscard]] const Past* past(std::uint32_t row) const { return mKeepsPast ? &mPast[row] : nullptr; }
    [[nodiscard]] Past* past(std::uint32_t row) { return mKeepsPast ? &mPast.edit()[row] : nullptr; }

    [[nodiscard]] std::span<const AgentId> ids() const { return mIds.values(); }
    [[nodiscard]] std::span<const double> column(std::uint32_t slot) const { return mColumns[slot].values(); }
    [[nodiscard]] std::span<const Spot> spots() const { return mSpots.values(); }
    /// The size of the columns that it does not share with `other`, or of all where that is null.
    [[nodiscard]] std::size_t bytesBeyond(const Table* other) const;

    void reserve(std::size_t rows);
    /// `values` has one for each slot.
    void append(AgentId id, std::span<const double> values, std::uint64_t born = 0);
    /// For any slot but the position's, which changes through moveTo().
    void set(std::uint32_t row, std::uint32_t slot, double value) { editColumn(slot)[row] = value; }
    void moveTo(std::uint32_t row, Point position);
    /// Removes `row`; the last row takes its place.
    void swapRemove(std::uint32_t row);

    /// For changing many rows, on any threads, until the table is next used.
    [[nodiscard]] double* editColumn(std::uint32_t slot) { return mColumns[slot].edit().data(); }
    [[nodiscard]] Positions editPositions();

    /// See Tally::counts().
    [[nodiscard]] const std::uint8_t* tally() const;
    [[nodiscard]] const SpatialIndex& index() const {
        return mIndex.get([this](SpatialIndex& outdated) { fill(outdated); });
    }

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
    void fill(SpatialIndex& index) const;
    /// Keeps the tally up to date, if there is one. It comes before the change to the rows.
    void retally(std::optional<Spot> left, std::optional<Spot> entered);
    void dropTally();

    Space mSpace;
    Column<AgentId> mIds;
    std::vector<Column<double>> mColumns;
    Column<Spot> mSpots;
    bool mKeepsPast;
    Column<Past> mPast;
    Lazy<SpatialIndex> mIndex;
    Lazy<Tally> mTally;
};

} // namespace mimica
