#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/state/state.h"

#include <ostream>

namespace mimica::test {

/// What can be seen of an agent.
struct Standing {
    std::string type;
    Point position;
    double rotation = 0;
    std::string picture;

    bool operator==(const Standing&) const = default;

    friend std::ostream& operator<<(std::ostream& out, const Standing& one) {
        return out << one.type << " at " << one.position.x << "," << one.position.y << " facing " << one.rotation << " "
                   << one.picture;
    }
};

/// Every agent, or those of one class, by id.
[[nodiscard]] inline std::vector<Standing> castOf(const Program& program, const State& state,
                                                  const std::string& type = {}) {
    std::vector<Standing> cast;
    for (const AgentRef agent : state.agentsById()) {
        if (const std::string& name = program.classes[agent.table].name; type.empty() || name == type) {
            cast.push_back({name, state.position(agent), state.value(agent, slot::rotation),
                            state.texts->text(state.value(agent, slot::image))});
        }
    }
    return cast;
}

} // namespace mimica::test
