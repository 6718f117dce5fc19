#include "interpreter/state/spatial_index.h"

namespace mimica {

void SpatialIndex::clear(const Space& space) {
    mKeyCount = space.edges == Edges::Open ? none : static_cast<std::uint32_t>(space.columns * space.rows);
    constexpr std::size_t bucketsForOneStore = 16;
    if (mLinks.size() * bucketsForOneStore > mHeads.size()) {
        std::ranges::fill(mHeads, none);
    } else {
        std::ranges::for_each(mLinks, [this](const Link& link) { mHeads[bucketOf(link.key)] = none; });
    }
    mLinks.clear();
}

void SpatialIndex::append(std::uint32_t key) {
    constexpr std::size_t bucketsPerRow = 4;
    const auto row = static_cast<std::uint32_t>(mLinks.size());
    if (mHeads.size() < mKeyCount && mHeads.size() <= row * bucketsPerRow) {
        mHeads.assign(mHeads.size() * 4, none);
        for (std::uint32_t earlier = 0; earlier < row; ++earlier) {
            link(earlier);
        }
    }
    mLinks.push_back({key});
    link(row);
}

void SpatialIndex::move(std::uint32_t row, std::uint32_t key) {
    if (mLinks[row].key != key) {
        unlink(row);
        mLinks[row].key = key;
        link(row);
    }
}

void SpatialIndex::swapRemove(std::uint32_t row) {
    const auto last = static_cast<std::uint32_t>(mLinks.size() - 1);
    move(row, mLinks[last].key);
    unlink(last);
    mLinks.pop_back();
}

void SpatialIndex::link(std::uint32_t row) {
    std::uint32_t& head = mHeads[bucketOf(mLinks[row].key)];
    mLinks[row].previous = none;
    mLinks[row].next = head;
    if (head != none) {
        mLinks[head].previous = row;
    }
    head = row;
}

void SpatialIndex::unlink(std::uint32_t row) {
    const Link link = mLinks[row];
    (link.previous == none ? mHeads[bucketOf(link.key)] : mLinks[link.previous].next) = link.next;
    if (link.next != none) {
        mLinks[link.next].previous = link.previous;
    }
}

} // namespace mimica
