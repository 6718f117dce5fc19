#include "interpreter/builtins/rectangular_area.h"

#include "interpreter/state/placed_area.h"

namespace mimica {
namespace {

PlacedArea areaOf(const ExternalCall& call) {
    const AgentRef base = call.agent(PlacedArea::Base);
    return {call.arguments, call.state.position(base), call.state.value(base, slot::rotation),
            call.classes[base.table].body.size, call.state.space.grid};
}

} // namespace

ExternalSignature rectangularAreaSignature() {
    return {"RectangularArea",
            ValueType::Boolean,
            {{"base", ValueType::Agent},
             {"left"},
             {"top"},
             {"right"},
             {"bottom"},
             {"found", ValueType::Agent, ExternalParameter::Passing::ByReference},
             {"turns", ValueType::Boolean, ExternalParameter::Passing::ByValue, true},
             {"match",
              ValueType::String,
              ExternalParameter::Passing::Choice,
              std::string("centre"),
              {"centre", "touching", "body"}},
             {"heading", ValueType::Real, ExternalParameter::Passing::ByValue, 0.0}},
            Reads{Fact::RotationIfItTurns}};
}

Outline outlineOfArea(const ExternalCall& call) {
    return areaOf(call).outline();
}

Sight rectangularArea(const ExternalCall& call, std::vector<AgentRef>& found) {
    const PlacedArea area = areaOf(call);
    if (area.isEmpty()) {
        return Sight::Clear;
    }
    const Space& space = call.state.space;
    if (space.edges == Edges::Block && area.liesBeyond(space.bounds())) {
        return Sight::BeyondEdge;
    }
    const AgentRef base = call.agent(PlacedArea::Base);
    for (const std::uint32_t member : call.classes[call.index(PlacedArea::Found)].family) {
        const Table& table = call.state.tables[member];
        const Point size = call.classes[member].body.size;
        const Box reach = area.reach(size);
        table.forEachNear(reach, [&](std::uint32_t row) {
            if (AgentRef{member, row} != base &&
                space.anyImage(table.position(row), reach, [&](Point image) { return area.matches(image, size); })) {
                found.push_back({member, row});
            }
        });
    }
    return Sight::Clear;
}

} // namespace mimica
