#include "stage/render/lenses.h"

#include "asmobj/support/limits.h"

#include <algorithm>
#include <numbers>

namespace mimica {
namespace {

std::optional<AgentRef> oldestOf(const State& state, std::span<const std::uint32_t> types) {
    std::optional<AgentRef> oldest;
    for (const std::uint32_t type : types) {
        const std::span<const AgentId> ids = state.tables[type].ids();
        if (const auto first = std::ranges::min_element(ids);
            first != ids.end() && (!oldest || *first < state.id(*oldest))) {
            oldest = {type, static_cast<std::uint32_t>(first - ids.begin())};
        }
    }
    return oldest;
}

std::optional<AgentRef> hostOf(const Program& program, const State& state, const Lens& lens) {
    for (std::uint32_t type = 0; lens.follows != Id::None && type < program.classes.size(); ++type) {
        if (program.classes[type].id == lens.follows) {
            return oldestOf(state, program.classes[type].family);
        }
    }
    return std::nullopt;
}

/// Makes the Camera of an agent of a camera class. Without an agent, the class's initial values are used.
Camera cameraOf(const Program& program, const State& state, std::uint32_t type, std::optional<AgentRef> agent) {
    using enum Lens::Knob;
    const ClassInfo& info = program.classes[type];
    const Lens& lens = *info.lens;
    // Rules can set a knob to any value, so it is clamped.
    const auto knob = [&](Lens::Knob which, double least = -limits::distance, double most = limits::distance) {
        const Id id = lens.attributes.at(static_cast<std::size_t>(which));
        const auto slot =
            static_cast<std::uint32_t>(std::ranges::find(info.attributes, id, &Variable::id) - info.attributes.begin());
        return id == Id::None
                   ? Lens::usual.at(static_cast<std::size_t>(which))
                   : std::clamp(agent ? state.value(*agent, slot) : program.code[type].defaults[slot], least, most);
    };
    const std::optional<AgentRef> host = hostOf(program, state, lens);
    const std::optional<AgentRef> bearer = host ? host : agent;
    const std::optional<AgentRef> turner = host && lens.turns ? host : agent;
    const double facing = turner ? state.value(*turner, slot::rotation) : 0;
    const Point look{knob(LookX), knob(LookY)};
    const Point corner = Point{knob(Left, -100, 100), knob(Top, -100, 100)} * 0.01;
    Camera camera{.viewpoint = Viewpoint::First,
                  .position =
                      (bearer ? state.position(*bearer) : state.space.bounds().centre()) + Rotation(facing).apply(look),
                  .rotation = facing,
                  .zoom = knob(Zoom, 5, 10'000) / 100,
                  .host = host ? state.id(*host) : 0,
                  .viewport = {corner, corner + Point{knob(Width, 0, 100), knob(Height, 0, 100)} * 0.01},
                  .shape = lens.shape,
                  .opacity = knob(Opacity, 0, 100) / 100};
    const Point sight = look - Point{knob(EyeX), knob(EyeY)};
    const bool isPerspective = lens.projection == Lens::Projection::Perspective;
    if (sight != Point{} || isPerspective) {
        camera.tilt = {std::hypot(sight.x, sight.y), knob(EyeHeight, 1), isPerspective};
        // The line of sight goes up the picture.
        camera.rotation += sight == Point{} ? 0 : std::atan2(-sight.y, sight.x) * 180 / std::numbers::pi - 90;
    } else if (host && lens.turns) {
        camera.subject = camera.host;
    }
    camera.rotation = normalAngle(camera.rotation);
    return camera;
}

std::vector<std::uint32_t> followedClasses(const Program& program) {
    std::vector<std::uint32_t> types;
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        if (program.classes[type].body.followed) {
            types.push_back(type);
        }
    }
    return types;
}

/// Returns the camera that scrolls with a character, or none if nobody is followed or the whole scene is in sight
/// anyway.
std::vector<Camera> scrollingCameras(const Program& program, const State& state) {
    // This has the shape of a film.
    const Point field = Point{20, 11.25} * state.space.grid;
    const Point scene = state.space.bounds().size();
    const std::optional<AgentRef> followed =
        state.tables.empty() ? std::nullopt : oldestOf(state, followedClasses(program));
    if (!followed || (scene.x <= field.x && scene.y <= field.y)) {
        return {};
    }
    const auto inside = [](double centre, double seen, double whole) {
        return seen >= whole ? whole / 2 : std::clamp(centre, seen / 2, whole - seen / 2);
    };
    const Point at = state.position(*followed);
    return {{.viewpoint = Viewpoint::First,
             .position = {inside(at.x, field.x, scene.x), inside(at.y, field.y, scene.y)},
             .zoom = 1,
             .fixedField = field}};
}

} // namespace

std::vector<Camera> camerasOf(const Program& program, const State& state, const std::string& only) {
    if (!only.empty()) {
        const std::optional<std::uint32_t> type = program.classes.find(only);
        if (!type || !program.classes[*type].lens || state.tables.empty()) {
            return {};
        }
        Camera camera = cameraOf(program, state, *type, oldestOf(state, {&*type, 1}));
        camera.viewport = Camera().viewport;
        camera.shape = Lens::Shape::Rectangle;
        camera.opacity = 1;
        return {camera};
    }
    std::map<std::pair<int, AgentId>, AgentRef> ordered;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        for (std::uint32_t row = 0; program.classes[type].lens && row < state.tables[type].size(); ++row) {
            ordered[{program.classes[type].body.layer, state.tables[type].id(row)}] = {type, row};
            if (ordered.size() > limits::camerasAtOnce) {
                ordered.erase(ordered.begin());
            }
        }
    }
    std::vector<Camera> cameras;
    std::ranges::transform(ordered, std::back_inserter(cameras), [&](const auto& entry) {
        return cameraOf(program, state, entry.second.table, entry.second);
    });
    return cameras.empty() ? scrollingCameras(program, state) : cameras;
}

std::vector<Camera> CameraTracker::camerasFor(const Program& program, const State& state, const std::string& only) {
    std::vector<Camera> cameras = camerasOf(program, state, only);
    if (!cameras.empty() && cameras.front().fixedField) {
        mLast = {cameras.front(), state.scene, state.sceneStart, state.step};
    } else if (cameras.empty() && mLast && mLast->scene == state.scene && mLast->sceneStart == state.sceneStart &&
               mLast->step < state.step && !followedClasses(program).empty()) {
        cameras = {mLast->camera};
    } else {
        mLast.reset();
    }
    return cameras;
}

Camera eyesOf(const Camera& firstPerson, double grid) {
    // The eye is a little behind the character's middle, and looks at the ground three cells ahead.
    return {.viewpoint = Viewpoint::First,
            .position = firstPerson.position + Rotation(firstPerson.rotation).apply({3 * grid, 0}),
            .rotation = normalAngle(firstPerson.rotation - 90),
            .zoom = 0.7,
            .tilt = Camera::Tilt{3.4 * grid, 0.8 * grid, true},
            .host = firstPerson.subject};
}

std::vector<std::string> cameraNames(const Program& program) {
    std::vector<std::string> names;
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        if (program.classes[type].lens) {
            names.push_back(program.classes[type].name);
        }
    }
    return names;
}

void requireCamera(const Program& program, const CameraChoice& cameraChoice) {
    if (!cameraChoice.camera.empty() && std::ranges::count(cameraNames(program), cameraChoice.camera) == 0) {
        fail(Problem::UnknownCamera, {cameraChoice.camera});
    }
}

State withoutCameras(const Program& program, State state) {
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        if (program.classes[type].lens) {
            state.tables[type] = Table(program.classes[type].attributes.size(), state.space);
        }
    }
    return state;
}

} // namespace mimica
