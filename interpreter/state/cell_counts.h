#pragma once

#include "interpreter/state/space.h"

#include <span>
#include <vector>

namespace mimica {

/// Counts the agents of one table on each cell. The counts are valid only while all agents stand on cell centres, with
/// at most 255 on a cell. If no two share a cell, a count can be one bit, which keeps the grid in the cache; otherwise
/// it is a byte.
class CellCounts {
public:
    /// A cheap view of the counts for use in loops. It is valid until the counts change.
    struct Reader {
        /// A few zero bytes follow the last cell, so that a whole word can be read at any cell. The index just past the
        /// last cell reads as 0, and can stand for "no cell".
        const std::uint8_t* bytes;
        bool isPacked;

        [[nodiscard]] std::uint32_t operator[](std::size_t cell) const {
            return isPacked ? bytes[cell / 8] >> cell % 8 & 1U : bytes[cell];
        }
    };

    /// Counts the agents; the object must be new or cleared. Bytes are quicker to add up than bits, so `isSummed`
    /// selects bytes unless the scene is large.
    void count(std::span<const CentredCell> centredCells, const Space& space, bool isSummed);
    /// Resets the counts. The cells passed must include all that are counted at present.
    void clear(std::span<const CentredCell> centredCells, const Space& space);

    /// add() and remove() return false if the counts cannot be updated, and must be cleared and recounted instead.
    [[nodiscard]] bool add(std::span<const CentredCell> centredCells, const Space& space);
    [[nodiscard]] bool remove(CentredCell centredCell, const Space& space) {
        if (const std::uint32_t cell = space.numberOf(centredCell); mIsValid) {
            mBytes[mIsPacked ? cell / 8 : cell] -= mIsPacked ? 1U << cell % 8 : 1U;
        }
        return mIsValid;
    }

    [[nodiscard]] bool isValid() const { return mIsValid; }
    /// The counts, indexed by cell number.
    [[nodiscard]] Reader counts() const { return {mBytes.data(), mIsPacked}; }
    /// An upper bound on the count of any cell.
    [[nodiscard]] unsigned most() const { return mMost; }

private:
    std::vector<std::uint8_t> mBytes;
    unsigned mMost = 0;
    bool mIsPacked = false;
    bool mIsValid = false;
};

} // namespace mimica
