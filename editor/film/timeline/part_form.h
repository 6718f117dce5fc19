#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace mimica {

class KeyframeForm;
class RelationForm;
class TimeField;

/// Edits the track, course or act that was picked last.
class PartForm : public QWidget {
    Q_OBJECT

public:
    explicit PartForm(TimelineState& timelineState);

private:
    [[nodiscard]] timeline::Address picked() const {
        return timeline::find(mTimelineState.timeline(), mTimelineState.current());
    }
    [[nodiscard]] QLayout* makeTiming();
    [[nodiscard]] QWidget* makeActFields();
    void edit(const QString& description, const std::function<void(const timeline::MutableAddress&)>& change);
    /// Gives the picked part the span that `span` computes from its present one. `span` may throw Failure.
    void place(const std::function<timeline::Span(const timeline::Span& was)>& span);
    void offerActs();
    void setAspects();
    void refresh();
    void refreshAct(const timeline::Address& part);

    TimelineState& mTimelineState;
    QLabel* mTitle;
    QLabel* mComparison;
    QWidget* mFields;
    QLineEdit* mName;
    TimeField* mStart;
    TimeField* mLength;
    QCheckBox* mStays;
    QPushButton* mAddAct;
    std::array<QCheckBox*, timeline::aspectCount> mAspects{};
    QComboBox* mLaw;
    KeyframeForm* mKeyframes;
    QWidget* mActFields = nullptr;
    RelationForm* mRelations;
};

} // namespace mimica
