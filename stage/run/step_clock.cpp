#include "stage/run/step_clock.h"

#include <algorithm>

namespace mimica {

StepClock::StepClock() {
    mTimer.setTimerType(Qt::PreciseTimer);
    connect(&mTimer, &QTimer::timeout, this, [this] {
        // A slow computer does not make up for the steps that it has fallen behind by.
        mDue = std::min(mDue, 1.0) + mStepsATick;
        Q_EMIT ticked();
    });
}

void StepClock::setSpeed(double stepsASecond) {
    const auto tick = std::max(shortestTick, std::chrono::milliseconds(qRound(1000 / stepsASecond)));
    mStepsATick = tick > shortestTick ? 1 : stepsASecond * static_cast<double>(shortestTick.count()) / 1000;
    // Setting the interval restarts the timer, which would delay the next step at every edit.
    if (tick != mTimer.intervalAsDuration()) {
        mTimer.setInterval(tick);
    }
}

void StepClock::stop() {
    mTimer.stop();
    mDue = 0;
}

void StepClock::requestStep() {
    // Holding the key for Step must not leave a slow run stepping long after it is let go.
    constexpr double mostWaiting = 4;
    mDue = std::min(mDue + 1, mostWaiting);
}

int StepClock::takeSteps() {
    const int steps = isRunning() ? static_cast<int>(mDue) : 1;
    mDue -= steps;
    return steps;
}

} // namespace mimica
