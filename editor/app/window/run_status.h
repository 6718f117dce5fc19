#pragma once

#include "stage/run/run.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace mimica {

/// Shows a run's step, a slider through its history, and its seed, which can be pinned to repeat the same random draws.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    explicit RunStatus(Run& run, QWidget* parent = nullptr);

private:
    void openSeedForm();
    void refresh();

    Run& mRun;
    QSlider* mTimeline;
    QLabel* mStep;
    QToolButton* mSeed;
};

} // namespace mimica
