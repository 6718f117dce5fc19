#pragma once

#include "asmobj/timeline/track.h"
#include "interpreter/history.h"

#include <set>

namespace mimica {

/// Records the moments of a run as timeline tracks. Each moment lasts one step, starting at time 0. It throws Failure
/// as soon as the recording exceeds the timeline's limits.
class Recorder {
public:
    /// Only the characters of these classes are recorded.
    explicit Recorder(std::set<Id> classes) : mClasses(std::move(classes)) {}

    void add(const Moment& moment);
    /// Appends one track for the scenery and one for each class, starting where the existing tracks end. The caller
    /// must still call tidy().
    void appendTo(timeline::Timeline& all, const std::string& sceneryName) const;

private:
    /// The keyframes of one aspect of one character. A mark is kept only at a step where the value, or for a gradual
    /// aspect its rate of change, changes.
    struct Channel {
        struct Mark {
            std::int64_t step;
            timeline::Posture posture;
        };

        timeline::Aspect aspect;
        std::vector<Mark> marks;
        /// Whether the character jumped to the position of the first mark.
        bool isCut = false;
    };

    /// The recording of one agent during an unbroken stay in one class.
    struct Life {
        std::int64_t last = 0;
        timeline::Posture latest;
        /// One channel for each aspect, with the position's channels last. The position gets a new channel after each
        /// jump, and whenever the character stops or starts moving.
        std::vector<Channel> channels;
    };

    void note(Life& life, const timeline::Posture& posture, bool hasJumped);
    void extend(Channel& channel, const timeline::Posture& posture);
    void addAgents(const Moment& moment, std::uint32_t type);
    [[nodiscard]] static timeline::Course courseOf(const Life& life);

    std::set<Id> mClasses;
    std::int64_t mStep = 0;
    std::uint64_t mSceneStart = 0;
    std::size_t mMarks = 0;
    Life mScenery;
    /// The recordings by class and agent. An agent that has left a class and come back has several.
    std::map<Id, std::map<AgentId, std::vector<Life>>> mLives;
    std::map<Id, std::string> mNames;
};

} // namespace mimica
