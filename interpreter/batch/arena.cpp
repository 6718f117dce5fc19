#include "interpreter/batch/arena.h"

namespace mimica {

void Arena::nextBlock(std::size_t bytes) {
    constexpr std::size_t smallest = 1024;
    mBlock = mBlocks.empty() ? 0 : mBlock + 1;
    mUsed = 0;
    if (mBlock == mBlocks.size() || mBlocks[mBlock].size < bytes) {
        const std::size_t size = std::max(bytes, smallest);
        mBlocks.resize(std::max(mBlocks.size(), mBlock + 1));
        mBlocks[mBlock] = {std::make_unique_for_overwrite<std::byte[]>(size), size};
    }
}

void Arena::clear() {
    // Replace several blocks with one, which wastes no space at their ends and has a margin for a busier step.
    if (mBlocks.size() > 1) {
        std::size_t total = 0;
        std::ranges::for_each(mBlocks, [&](const Block& block) { total += block.size; });
        mBlocks.clear();
        nextBlock(total + total / 8);
    }
    mBlock = 0;
    mUsed = 0;
}

} // namespace mimica
