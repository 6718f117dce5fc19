#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace mimica {

class FootageField;
class JobBar;

/// Adds a run to the timeline, with a track for each class.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    RecordDialog(TimelineState& timelineState, QWidget* parent);

    /// Starts recording. The dialog closes once the run is recorded.
    void accept() override;

private:
    TimelineState& mTimelineState;
    FootageField* mFootage;
    QListWidget* mClasses;
    JobBar* mJob;
    QLabel* mProblem;
    QPushButton* mRecord;
};

} // namespace mimica
