#pragma once

#include "asmobj/timeline/track.h"
#include "interpreter/history.h"

#include <set>

namespace mimica {

/// Turns the moments of a run into an animation. Each moment lasts one step, from time 0 on. It throws Failure as
/// soon as the timeline's limits are passed.
class Recorder {
public:
    /// Only the characters of these classes are recorded.
    explicit Recorder(std::set<Id> classes) : mClasses(std::move(classes)) {}

    void add(const Moment& moment);
    /// Adds a track for the scenery and one for each class after all that a timeline has. They still need tidy().
    void appendTo(timeline::Timeline& all, const std::string& sceneryName) const;

private:
    /// One aspect of one character, at the steps where its change changes.
    struct Trail {
        struct Mark {
            std::int64_t step;
            timeline::Posture posture;
        };

        timeline::Aspect aspect;
        std::vector<Mark> marks;
        /// Whether the position got to the first mark by a jump.
        bool isCut = false;
    };

    struct Life {
        std::int64_t last = 0;
        timeline::Posture latest;
        /// The position's last. It gets a new one after each jump, and wherever it stops or sets off.
        std::vector<Trail> trails;
    };

    void note(Life& life, const timeline::Posture& posture, bool hasJumped);
    void extend(Trail& trail, const timeline::Posture& posture);
    void addAgents(const Moment& moment, std::uint32_t type);
    [[nodiscard]] static timeline::Course courseOf(const Life& life);

    std::set<Id> mClasses;
    std::int64_t mStep = 0;
    std::uint64_t mSceneStart = 0;
    std::size_t mMarks = 0;
    Life mScenery;
    /// By class and agent. One that has left a class and come back has several.
    std::map<Id, std::map<AgentId, std::vector<Life>>> mLives;
    std::map<Id, std::string> mNames;
};

} // namespace mimica
