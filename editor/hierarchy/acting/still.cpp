#include "editor/hierarchy/acting/still.h"

#include "interpreter/resolve/lifetimes.h"
#include "interpreter/start.h"
#include "stage/render/composition.h"

namespace mimica {

Result<QImage> stillOf(const ProgramPtr& program, std::size_t scene, const std::string& camera, QSize size) {
    return attempt([&] {
        const SeededChance chance(1);
        const bool doesAnyLast = std::ranges::any_of(program->environment.classes, [](const ClassDefinition& type) {
            return type.lifetime && type.lifetime->lasts;
        });
        State state = orFail(start(*program, chance, doesAnyLast ? 0 : scene));
        while (state.scene < scene) {
            state = changeScene(*program, state, chance, state.scene + 1);
        }
        std::vector<Camera> cameras = camerasOf(*program, camera.empty() ? state : withOffstageAgents(state), camera);
        cameras.resize(std::max<std::size_t>(cameras.size(), 1));
        return compose(StageFrame::of(*program, state), cameras, size);
    });
}

} // namespace mimica
