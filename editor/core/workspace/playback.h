#pragma once

#include "editor/core/workspace/log_follower.h"
#include "stage/run/run.h"
#include "stage/run/sound_player.h"

#include <map>

namespace mimica {

/// A run with its connections to the outside: its sound, and the files that its sensors follow. A studio's workspace
/// has one, and so has each window that only plays a file.
class Playback : public QObject {
public:
    explicit Playback(ProgramPtr program) : mRun(std::move(program), this) {}

    [[nodiscard]] Run& run() { return mRun; }
    [[nodiscard]] SoundPlayer& sound() { return mSound; }

    /// Null while the sensor follows no file.
    [[nodiscard]] const LogFollower* followerOf(Id sensor) const {
        const auto found = mFollowers.find(sensor);
        return found != mFollowers.end() && found->second.isFollowing() ? &found->second : nullptr;
    }
    void follow(Id sensor, const LogFollower::Source& source) {
        stopFollowing(sensor);
        mFollowers.try_emplace(sensor, mRun, sensor, source);
    }
    void stopFollowing(Id sensor) { mFollowers.erase(sensor); }

    /// Starts afresh with another project's program, and forgets all that belonged to the last.
    void open(ProgramPtr program) {
        mFollowers.clear();
        mRun.forgetProject();
        mRun.load(std::move(program), 0);
    }

private:
    Run mRun;
    SoundPlayer mSound{mRun};
    std::map<Id, LogFollower> mFollowers;
};

} // namespace mimica
