#include "interpreter/builtins/pointer.h"

#include "interpreter/builtins/bodies.h"

namespace mimica {
namespace {

/// Where the pointer is, or the nearest place in the scene. Before it has any place, that is the middle.
Point pointerIn(const State& state) {
    return state.space.nearestInside(state.pointer.place.value_or(state.space.bounds().centre()));
}

bool isPointedAt(const ExternalCall& call, AgentRef agent) {
    return call.state.pointer.place && coversPoint(call.classes, call.state, agent, *call.state.pointer.place);
}

/// If the base has just been dropped, finds the agents that are under its centre or under the pointer.
Sight droppedOn(const ExternalCall& call, std::vector<AgentRef>& found) {
    const State& state = call.state;
    const AgentRef base = call.agent(1);
    if (state.pointer.dropped != state.id(base)) {
        return Sight::Clear;
    }
    for (const std::uint32_t member : call.classes[call.index(0)].family) {
        for (AgentRef other{member, 0}; other.row < state.tables[member].size(); ++other.row) {
            if (other != base &&
                (isPointedAt(call, other) || coversPoint(call.classes, state, other, state.position(base)))) {
                found.push_back(other);
            }
        }
    }
    return Sight::Clear;
}

} // namespace

void addPointerFunctions(Externals& externals) {
    using enum ValueType;
    using Call = const ExternalCall&;
    const Reads pointer{Fact::Pointer};
    const ExternalParameter who{"who", Agent};
    externals.add({"HasPointer", Boolean, {}, pointer}, [](Call call) { return call.state.pointer.place.has_value(); });
    externals.add({"PointerX", Real, {}, pointer}, [](Call call) { return pointerIn(call.state).x; });
    externals.add({"PointerY", Real, {}, pointer}, [](Call call) { return pointerIn(call.state).y; });
    externals.add({"PointerDown", Boolean, {}, pointer},
                  [](Call call) { return call.state.pointer.isDown || !call.input.clicks.empty(); });
    externals.add({"PointedAt", Boolean, {who}, pointer}, [](Call call) { return isPointedAt(call, call.agent(0)); });
    externals.add({"Dragged", Boolean, {who}, pointer},
                  [](Call call) { return call.state.pointer.held == call.state.id(call.agent(0)); });
    externals.add({"Dropped", Boolean, {who}, pointer},
                  [](Call call) { return call.state.pointer.dropped == call.state.id(call.agent(0)); });
    externals.addSearch(
        {"DroppedOn", Boolean, {{"found", Agent, ExternalParameter::Passing::ByReference}, {"base", Agent}}, pointer},
        droppedOn);
}

} // namespace mimica
