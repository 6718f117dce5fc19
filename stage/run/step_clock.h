#pragma once

#include <QTimer>

#include <chrono>

namespace mimica {

/// Counts the steps that a run is due to take: those that its speed asks for while it plays, and single ones.
class StepClock : public QObject {
    Q_OBJECT

public:
    /// No screen shows more frames than this allows, so at high speeds one tick makes several steps due.
    static constexpr std::chrono::milliseconds shortestTick{16};

    StepClock();

    void setSpeed(double stepsASecond);
    [[nodiscard]] bool isRunning() const { return mTimer.isActive(); }
    void start() { mTimer.start(); }
    /// Also forgets the steps that are due.
    void stop();

    /// Makes one more step due.
    void requestStep();
    [[nodiscard]] bool isDue() const { return mDue >= 1; }
    /// Takes all the whole steps that are due while the clock runs, and otherwise one. Returns how many.
    [[nodiscard]] int takeSteps();

Q_SIGNALS:
    void ticked();

private:
    QTimer mTimer;
    double mStepsATick = 1;
    double mDue = 0;
};

} // namespace mimica
