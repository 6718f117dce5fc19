#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace mimica {

/// Ties the current part to another, and lists the parts that stand in one of Allen's thirteen interval relations to
/// it.
class RelationForm : public QWidget {
    Q_OBJECT

public:
    explicit RelationForm(TimelineState& timelineState);

    /// There must be a current part.
    void refresh();

private:
    void tie();
    void showMatches();

    TimelineState& mTimelineState;
    QComboBox* mTie;
    QComboBox* mReference;
    QComboBox* mAsked;
    QListWidget* mMatches;
};

} // namespace mimica
