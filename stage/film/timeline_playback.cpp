#include "stage/film/timeline_playback.h"

#include "asmobj/support/limits.h"
#include "interpreter/start.h"

namespace mimica {
namespace {

using namespace timeline;

void takeValues(const Posture& posture, const std::vector<Variable>& variables, bool rounds,
                std::vector<double>& values) {
    for (std::size_t index = 0; !posture.values.empty() && index < variables.size(); ++index) {
        const ValueType type = typeOf(variables[index].initial);
        if (const auto given = posture.values.find(variables[index].id);
            given != posture.values.end() && type != ValueType::String) {
            values[index] = rounds && type != ValueType::Real ? std::round(given->second) : given->second;
        }
    }
}

} // namespace

TimelinePlayback::TimelinePlayback(ProjectPtr project, ProgramPtr program, const std::vector<Track>& tracks)
    : mProject(std::move(project)), mProgram(std::move(program)), mCourses(coursesOf(tracks)),
      mSpan(tracks.empty() ? Span{0, 1} : spanOf(tracks)) {}

State TimelinePlayback::sceneryAt(double time) const {
    const auto scenery = std::ranges::find(mCourses, Id::None, &Course::type);
    const Posture posture = scenery == mCourses.end() ? Posture() : scenery->at(time);
    const Id wanted = posture.scene == Id::None ? mProject->timeline->scene : posture.scene;
    const Scene& scene = wanted == Id::None ? mProject->scenes.front() : *mProject->findScene(wanted);
    State state = emptyState(*mProgram, {1.0 * mProject->grid, scene.columns, scene.rows, scene.edges});
    state.scene = static_cast<std::size_t>(&scene - mProject->scenes.data());
    if (const Sound* music = mProject->findSound(scene.music)) {
        const std::vector<Sound>& sounds = mProgram->environment.sounds;
        state.music = static_cast<std::uint32_t>(std::ranges::find(sounds, music->name, &Sound::name) - sounds.begin());
    }
    takeValues(posture, mProgram->environment.variables, true, state.worldValues);
    return state;
}

StageFrame TimelinePlayback::at(double time) const {
    // At the exact end of the span every character would have left the stage, so presence is tested just before it.
    constexpr double instant = 1e-6;
    const double present = std::min(time, mSpan.end.value() - instant);
    State state = sceneryAt(time);
    // The step says which picture of a flip-book shows.
    state.step = static_cast<std::uint64_t>(std::max(time, 0.0));
    SpriteModifiers modifiers;
    for (const Course& course : mCourses) {
        if (course.type == Id::None || !course.isOnStage(present)) {
            continue;
        }
        const Posture posture = course.at(time);
        const std::uint32_t type = mProgram->classes.find(mProject->classAt(course.type).name).value();
        // Rounding as a run does removes the floating-point noise of interpolating between two keyframes.
        const Point position = state.space.wrapped({quantised(posture.position.x), quantised(posture.position.y)});
        const Picture* picture = mProject->findPicture(posture.picture);
        std::vector<double> values = mProgram->code[type].defaults;
        takeValues(posture, mProgram->classes[type].attributes, false, values);
        values[slot::posX] = position.x;
        values[slot::posY] = position.y;
        values[slot::rotation] = normalAngle(quantised(posture.rotation));
        values[slot::image] = picture == nullptr ? 0 : state.texts->intern(picture->name);
        state.tables[type].append(course.character, values);
        if (posture.size != 100 || posture.opacity != 100) {
            modifiers[course.character] = {std::clamp(posture.size, 0.0, limits::largestSizePercent) / 100,
                                           std::clamp(posture.opacity / 100, 0.0, 1.0)};
        }
        if (!posture.speech.empty()) {
            state.speech[course.character] = {posture.speech};
        }
    }
    return StageFrame::of(*mProgram, state, {}, std::move(modifiers));
}

} // namespace mimica
