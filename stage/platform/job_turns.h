#pragma once

#include "interpreter/support/task.h"

#include <QTimer>

#include <deque>

namespace mimica {

/// Runs jobs without threads. They take short turns on the interface's own thread, between its events.
class JobTurns {
public:
    JobTurns();

    /// Returns at once. A new job has the next turn, so that a game's step does not wait for a search.
    void add(Task<> job);

private:
    void takeTurns();

    std::deque<Task<>> mJobs;
    QTimer mTimer;
};

} // namespace mimica
