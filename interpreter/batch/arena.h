#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace mimica {

/// A stack allocator for arrays. It keeps its memory, so after the first steps it no longer allocates.
class Arena {
public:
    /// On destruction, frees everything that was taken from the arena since construction.
    class Scope {
    public:
        explicit Scope(Arena& arena) : mArena(arena), mBlock(arena.mBlock), mUsed(arena.mUsed) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

        ~Scope() {
            mArena.mBlock = mBlock;
            mArena.mUsed = mUsed;
        }

    private:
        Arena& mArena;
        std::size_t mBlock;
        std::size_t mUsed;
    };

    /// Allocates an array with uninitialised elements.
    template <typename T>
    [[nodiscard]] std::span<T> take(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignment);
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        if (mBlocks.empty() || mUsed + bytes > mBlocks[mBlock].size) {
            nextBlock(bytes);
        }
        void* first = mBlocks[mBlock].bytes.get() + mUsed;
        mUsed += bytes;
        return {static_cast<T*>(first), count};
    }

    template <typename T>
    [[nodiscard]] std::span<T> filled(std::size_t count, const T& value) {
        const std::span<T> taken = take<T>(count);
        std::ranges::fill(taken, value);
        return taken;
    }

    template <typename T>
    [[nodiscard]] std::span<T> copyOf(std::span<const T> values) {
        const std::span<T> taken = take<T>(values.size());
        std::ranges::copy(values, taken.begin());
        return taken;
    }

    /// Frees all arrays, but keeps the memory.
    void clear();

private:
    static constexpr std::size_t alignment = 8;

    struct Block {
        std::unique_ptr<std::byte[]> bytes;
        std::size_t size;
    };

    /// Moves on to the next block, which is made at least this large.
    void nextBlock(std::size_t bytes);

    std::vector<Block> mBlocks;
    std::size_t mBlock = 0;
    std::size_t mUsed = 0;
};

} // namespace mimica
