#include "stage/film/recorder.h"

#include "asmobj/support/limits.h"
#include "asmobj/timeline/algebra.h"
#include "asmobj/timeline/soundness.h"
#include "stage/render/tween.h"

namespace mimica {
namespace {

using namespace timeline;

bool isGradual(Aspect aspect) {
    return aspect == Aspect::Position || aspect == Aspect::Rotation || aspect == Aspect::Values;
}

/// Whether the change from `first` to `second`, which took `steps` steps, continues at the same rate to `third` one
/// step later.
bool goesOnAlike(const Posture& first, const Posture& second, std::int64_t steps, const Posture& third) {
    const auto alike = [steps](double one, double two, double three) {
        return two - one == (three - two) * static_cast<double>(steps);
    };
    return alike(first.position.x, second.position.x, third.position.x) &&
           alike(first.position.y, second.position.y, third.position.y) &&
           alike(first.rotation, second.rotation, third.rotation) &&
           std::ranges::all_of(third.values, [&](const auto& entry) {
               return first.values.contains(entry.first) && second.values.contains(entry.first) &&
                      alike(first.values.at(entry.first), second.values.at(entry.first), entry.second);
           });
}

} // namespace

void Recorder::extend(Channel& channel, const Posture& posture) {
    std::vector<Channel::Mark>& marks = channel.marks;
    const Posture part = Posture().take(posture, only(channel.aspect));
    const Channel::Mark* earlier = marks.size() < 2 ? nullptr : &marks[marks.size() - 2];
    if (earlier != nullptr && (isGradual(channel.aspect) ? goesOnAlike(earlier->posture, marks.back().posture,
                                                                       marks.back().step - earlier->step, part)
                                                         : earlier->posture == marks.back().posture)) {
        marks.pop_back();
    } else if (earlier != nullptr && ++mMarks > limits::keyframes) {
        refuseSize();
    }
    marks.push_back({mStep, part});
}

void Recorder::note(Life& life, const Posture& posture, bool hasJumped) {
    if (life.channels.empty()) {
        for (const Aspect aspect :
             {Aspect::Rotation, Aspect::Picture, Aspect::Speech, Aspect::Values, Aspect::Scene, Aspect::Position}) {
            life.channels.push_back({aspect});
        }
        mMarks += 2;
    } else if (const std::vector<Channel::Mark>& way = life.channels.back().marks; hasJumped) {
        life.channels.push_back({Aspect::Position, {}, true});
        mMarks += 2;
    } else if (way.size() > 1 && (way[0].posture == way[1].posture) != (posture.position == life.latest.position)) {
        life.channels.push_back({Aspect::Position, {way.back()}});
        mMarks += 2;
    }
    if (mMarks > limits::keyframes) {
        refuseSize();
    }
    for (auto channel = life.channels.begin(); channel->aspect != Aspect::Position; ++channel) {
        extend(*channel, posture);
    }
    extend(life.channels.back(), posture);
    life.latest = posture;
    life.last = mStep;
}

void Recorder::addAgents(const Moment& moment, std::uint32_t type) {
    const State& state = moment.state;
    const ClassInfo& info = moment.program->classes[type];
    const std::vector<Picture>& pictures = moment.program->environment.pictures;
    const std::vector<std::uint32_t> slots = visibleSlots(*moment.program, type);
    for (AgentRef agent{type, 0}; agent.row < state.tables[type].size(); ++agent.row) {
        mNames[info.id] = info.name;
        std::vector<Life>& lives = mLives[info.id][state.id(agent)];
        if (lives.empty() || lives.back().last != mStep - 1) {
            lives.emplace_back();
        }
        Life& life = lives.back();
        const auto picture =
            std::ranges::find(pictures, state.texts->text(state.value(agent, slot::image)), &Picture::name);
        const auto said = state.speech.find(state.id(agent));
        Posture posture{.position = state.position(agent),
                        .rotation = life.latest.rotation +
                                    signedAngle(state.value(agent, slot::rotation) - life.latest.rotation),
                        .picture = picture == pictures.end() ? Id::None : picture->id,
                        .speech = said == state.speech.end() ? "" : said->second.text};
        const Point way = state.space.offset(state.space.wrapped(life.latest.position), posture.position);
        const bool hasJumped = life.channels.empty() || state.sceneStart != mSceneStart || isJump(way, state.space);
        // A move across a wrapping edge is recorded as a straight line, and is wrapped on playback.
        posture.position = hasJumped ? posture.position : life.latest.position + way;
        for (const std::uint32_t slot : slots) {
            posture.values[info.attributes[slot].id] = state.value(agent, slot);
        }
        note(life, posture, hasJumped);
    }
}

void Recorder::add(const Moment& moment) {
    const Environment& environment = moment.program->environment;
    Posture scenery{.scene = environment.scenes.at(moment.state.scene).id};
    for (std::size_t index = 0; index < environment.variables.size(); ++index) {
        const Variable& variable = environment.variables[index];
        const bool isSeen =
            variable.shown || std::ranges::count(environment.dashboard.links, variable.id, &LookLink::variable) > 0;
        if (isSeen && typeOf(variable.initial) != ValueType::String &&
            std::abs(moment.state.worldValues[index]) <= limits::wholeNumber) {
            scenery.values[variable.id] = moment.state.worldValues[index];
        }
    }
    note(mScenery, scenery, false);
    for (std::uint32_t type = 0; type < moment.state.tables.size(); ++type) {
        if (mClasses.contains(moment.program->classes[type].id)) {
            addAgents(moment, type);
        }
    }
    mSceneStart = moment.state.sceneStart;
    ++mStep;
}

Course Recorder::courseOf(const Life& life) {
    Course course{.stays = false, .isRecorded = true};
    for (auto channel = life.channels.begin(); channel != life.channels.end(); ++channel) {
        std::vector<Channel::Mark> marks = channel->marks;
        const auto isAsFirst = [&](const Channel::Mark& mark) { return mark.posture == marks.front().posture; };
        const bool isStill = std::ranges::all_of(marks, isAsFirst);
        const bool isWay = channel->aspect == Aspect::Position;
        if (isStill && !isWay && (channel->aspect != Aspect::Scene || marks.front().posture.scene == Id::None)) {
            course.rest.take(marks.front().posture, only(channel->aspect));
            continue;
        }
        // The last mark is held for one more step, unless the next act continues from it.
        if (!isWay || channel + 1 == life.channels.end() || (channel + 1)->isCut) {
            marks.push_back({marks.back().step + 1, marks.back().posture});
        }
        const Span span{marks.front().step, marks.back().step};
        TimedAct& act = course.acts.emplace_back(stillAct(marks.front().posture, only(channel->aspect), span));
        if (!isStill) {
            NormalizedAct& pattern = act.pattern.edit();
            pattern.law = isGradual(channel->aspect) ? NormalizedAct::Law::Linear : NormalizedAct::Law::Stepwise;
            pattern.keys.clear();
            for (const Channel::Mark& mark : marks) {
                pattern.keys.push_back({(Time(mark.step) - span.start) / span.duration(), mark.posture});
            }
        }
    }
    return course;
}

void Recorder::appendTo(Timeline& all, const std::string& sceneryName) const {
    const Time start = all.tracks.empty() ? 0 : spanOf(all.tracks).end;
    std::uint32_t character = newCharacter(all);
    Course scenery = courseOf(mScenery);
    std::erase_if(scenery.acts, [](const TimedAct& act) { return act.pattern->type == only(Aspect::Position); });
    // Constant values get an act of their own, so that they do not come from another recording on the same timeline.
    if (!scenery.rest.values.empty()) {
        scenery.acts.push_back(stillAct(scenery.rest, only(Aspect::Values), {0, mStep}));
    }
    const std::vector<Course> known = coursesOf(all.tracks);
    const auto earlier = std::ranges::find(known, Id::None, &Course::type);
    scenery.character = earlier == known.end() ? character++ : earlier->character;
    scenery.name = sceneryName;
    scenery.stays = true;
    all.tracks.push_back(move({.name = sceneryName, .courses = {std::move(scenery)}}, start));
    for (const auto& [type, agents] : mLives) {
        Track track{.name = mNames.at(type)};
        for (const auto& [agent, lives] : agents) {
            for (const Life& life : lives) {
                Course& course = track.courses.emplace_back(courseOf(life));
                const std::string numbered = track.name + " " + std::to_string(track.courses.size());
                course.name = agents.size() > 1 && numbered.size() <= limits::nameLength ? numbered : track.name;
                course.character = character++;
                course.type = type;
            }
        }
        all.tracks.push_back(move(std::move(track), start));
    }
}

} // namespace mimica
