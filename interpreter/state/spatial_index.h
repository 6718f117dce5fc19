#pragma once

#include "interpreter/state/space.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace mimica {

/// The rows of one table, found by the key of the cell they stand in. Every change takes constant time.
///
/// Buckets are doubly linked lists threaded through the rows. There is a bucket per cell once a class is
/// numerous, and fewer before that, so a rare class in a vast scene stays small.
class SpatialIndex {
public:
    /// Removes all rows but keeps the memory. The number of buckets is limited by the number of cells in `space`.
    void clear(const Space& space);
    void append(std::uint32_t key);
    void move(std::uint32_t row, std::uint32_t key);
    /// Removes `row`; the last row takes its place.
    void swapRemove(std::uint32_t row);

    template <typename Visit>
    void forEachIn(std::uint32_t key, const Visit& visit) const {
        for (std::uint32_t row = mHeads[bucketOf(key)]; row != none; row = mLinks[row].next) {
            if (mLinks[row].key == key) {
                visit(row);
            }
        }
    }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Link {
        std::uint32_t key;
        std::uint32_t previous = none;
        std::uint32_t next = none;
    };

    [[nodiscard]] std::size_t bucketOf(std::uint32_t key) const { return key & (mHeads.size() - 1); }
    void link(std::uint32_t row);
    void unlink(std::uint32_t row);

    std::uint32_t mKeyCount = none;
    std::vector<std::uint32_t> mHeads{none};
    std::vector<Link> mLinks;
};

} // namespace mimica
