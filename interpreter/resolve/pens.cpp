#include "interpreter/resolve/pens.h"

#include <algorithm>

namespace mimica {

void drawTrails(const Program& program, State& state) {
    std::vector<std::pair<AgentId, Trails::Segment>> drawn;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        const LookSlots& looks = program.classes[type].looks;
        const Table& table = state.tables[type];
        for (std::uint32_t row = 0; looks.pen && row < table.size(); ++row) {
            const Point from = table.cameFrom(row, state.step);
            const Trails::Segment segment{from, state.space.offset(from, table.position(row)),
                                          table.value(row, *looks.pen),
                                          looks.ink ? table.value(row, *looks.ink) : blackInk};
            if (segment.width > 0 && segment.way != Point{}) {
                drawn.emplace_back(table.id(row), segment);
            }
        }
    }
    std::ranges::sort(drawn, {}, [](const auto& one) { return one.first; });
    for (const auto& [id, segment] : drawn) {
        state.trails.add(segment);
    }
}

} // namespace mimica
