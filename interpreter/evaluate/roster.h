#pragma once

#include "interpreter/compile/program.h"

#include <algorithm>
#include <utility>

namespace mimica {

/// The agents of a class and its subclasses, sorted by id. A search of the whole class can take its first few
/// candidates from here, without listing the rest.
class Roster {
public:
    /// The agent that searches, and so is no candidate.
    struct Searcher {
        AgentId id;
        bool isListed;
    };

    /// The tries of a search from `first` up to, but not including, `last`.
    struct Tries {
        std::size_t first = 0;
        std::size_t last = 1;

        /// The tries that follow these. They are as many as all before, so few rounds reach any number.
        [[nodiscard]] Tries next(std::size_t candidates) const { return {last, std::min(2 * last, candidates)}; }
    };

    void fill(const std::vector<std::uint32_t>& family, const State& state);

    [[nodiscard]] std::size_t size() const { return mEntries.size(); }

    /// Appends the candidates of some tries, in order. Try k swaps candidate k with the one `pick(k, n)` further on,
    /// where n candidates are left.
    template <typename Pick>
    void list(Searcher searcher, Tries tries, const Pick& pick, std::vector<AgentRef>& found) const {
        const std::size_t candidates = size() - (searcher.isListed ? 1 : 0);
        // Between calls, each element of `order` is its own index. Putting back only those that were swapped makes the
        // time independent of the size of the class.
        thread_local std::vector<std::uint32_t> order;
        thread_local std::vector<std::uint32_t> swapped;
        while (order.size() < candidates) {
            order.push_back(static_cast<std::uint32_t>(order.size()));
        }
        swapped.resize(tries.last);
        found.reserve(found.size() + tries.last - tries.first);
        for (std::size_t tried = 0; tried < tries.last; ++tried) {
            swapped[tried] = static_cast<std::uint32_t>(tried + pick(tried, candidates - tried));
            const std::uint32_t index = std::exchange(order[swapped[tried]], order[tried]);
            if (tried >= tries.first) {
                found.push_back(
                    mEntries[index + (searcher.isListed && mEntries[index].id >= searcher.id ? 1 : 0)].agent);
            }
        }
        std::ranges::for_each(swapped, [](std::uint32_t index) { order[index] = index; });
    }

private:
    struct Entry {
        AgentId id;
        AgentRef agent;
    };

    std::vector<Entry> mEntries;
    std::vector<Entry> mSpare;
};

} // namespace mimica
