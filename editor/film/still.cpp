#include "editor/film/still.h"

#include "interpreter/lifetimes.h"
#include "interpreter/start.h"
#include "stage/composition.h"

namespace mimica {

Result<QImage> stillOf(const ProgramPtr& program, std::size_t scene, const std::string& camera, QSize size) {
    return start(*program, SeededChance(1), scene).map([&](const State& state) {
        std::vector<Camera> cameras = camerasOf(*program, camera.empty() ? state : withWings(state), camera);
        cameras.resize(std::max<std::size_t>(cameras.size(), 1));
        return compose(StageFrame::of(*program, state), cameras, size);
    });
}

} // namespace mimica
