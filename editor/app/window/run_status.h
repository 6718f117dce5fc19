#pragma once

#include "stage/run/run.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace mimica {

/// The step that a run is at, and its seed, which can be pinned to get the same luck again.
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
