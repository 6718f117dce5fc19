#include "interpreter/evaluate/roster.h"

#include "interpreter/support/radix_sort.h"

namespace mimica {

void Roster::fill(const std::vector<std::uint32_t>& family, const State& state) {
    mEntries.clear();
    for (const std::uint32_t member : family) {
        const std::span<const AgentId> ids = state.tables[member].ids();
        for (std::uint32_t row = 0; row < ids.size(); ++row) {
            mEntries.push_back({ids[row], {member, row}});
        }
    }
    if (!std::ranges::is_sorted(mEntries, {}, &Entry::id)) {
        radixSort(mEntries, mSpare, [](const Entry& entry) { return entry.id; });
    }
}

} // namespace mimica
