#include "asmobj/visual/check/timeline_references.h"

#include "asmobj/timeline/anchors.h"
#include "asmobj/timeline/soundness.h"
#include "asmobj/visual/check/soundness.h"

#include <algorithm>

namespace mimica {
namespace {

using namespace timeline;

bool isSceneOrNone(const Project& project, Id scene) {
    return scene == Id::None || project.findScene(scene) != nullptr;
}

bool hasClass(const Project& project, const Course& course) {
    return course.type == Id::None || (course.type != directorId && project.findClass(course.type) != nullptr);
}

/// The id of an absent picture or scene in a posture, or Id::None. An absent value does no harm, and is simply not
/// shown.
Id brokenIn(const Project& project, const Posture& posture) {
    return !isPictureOrNone(project, posture.picture) ? posture.picture
           : !isSceneOrNone(project, posture.scene)   ? posture.scene
                                                      : Id::None;
}

Id brokenIn(const Project& project, const NormalizedAct& pattern) {
    Id broken = Id::None;
    std::ranges::for_each(pattern.keys,
                          [&](const Keyframe& key) { broken = std::max(broken, brokenIn(project, key.posture)); });
    return broken;
}

void mend(const Project& project, Posture& posture) {
    posture.picture = isPictureOrNone(project, posture.picture) ? posture.picture : Id::None;
    posture.scene = isSceneOrNone(project, posture.scene) ? posture.scene : Id::None;
}

} // namespace

std::optional<Id> brokenReferenceInTimeline(const Project& project) {
    Id broken = isSceneOrNone(project, project.timeline->scene) ? Id::None : project.timeline->scene;
    for (const Track& track : project.timeline->tracks) {
        for (const Course& course : track.courses) {
            broken =
                std::max({broken, brokenIn(project, course.rest), hasClass(project, course) ? Id::None : course.type});
            for (const TimedAct& act : course.acts) {
                if ((act.pattern->type & (only(Aspect::Picture) | only(Aspect::Scene))).any()) {
                    broken = std::max(broken, brokenIn(project, *act.pattern));
                }
            }
        }
    }
    return broken == Id::None ? std::nullopt : std::optional(broken);
}

void mendTimeline(Project& project) {
    if (!brokenReferenceInTimeline(project)) {
        return;
    }
    Timeline& all = project.timeline.edit();
    all.scene = isSceneOrNone(project, all.scene) ? all.scene : Id::None;
    for (Track& track : all.tracks) {
        // The tracks lose their anchors, so that what is left stays where it is when a track becomes shorter.
        if (std::erase_if(track.courses, [&](const Course& course) { return !hasClass(project, course); }) > 0) {
            std::ranges::for_each(all.tracks, [](Track& any) { any.anchor.reset(); });
        }
        for (Course& course : track.courses) {
            mend(project, course.rest);
            for (TimedAct& act : course.acts) {
                if (brokenIn(project, *act.pattern) != Id::None) {
                    std::ranges::for_each(act.pattern.edit().keys, [&](Keyframe& key) { mend(project, key.posture); });
                }
            }
        }
    }
    tidy(all);
}

} // namespace mimica
