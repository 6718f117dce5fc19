#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QToolButton;

namespace mimica {

class NumberBox;

/// Edits the keyframes of the act that is picked, one at a time.
class KeyframeForm : public QWidget {
    Q_OBJECT

public:
    explicit KeyframeForm(TimelineState& timelineState);

    /// The current part must be an act.
    void refresh();

private:
    [[nodiscard]] timeline::Address picked() const {
        return timeline::find(mTimelineState.timeline(), mTimelineState.current());
    }
    void addRow(timeline::Aspect aspect, const std::vector<QWidget*>& fields);
    NumberBox* numberField(const QString& name, double least, double most,
                           const std::function<double&(timeline::Posture&)>& member);
    void edit(const std::function<void(timeline::Posture&)>& change);
    void setValue(double value);
    [[nodiscard]] std::vector<Variable> variables() const;
    void addKeyframe();
    void removeKeyframe();
    void showKeyframe();

    TimelineState& mTimelineState;
    QGridLayout* mGrid;
    QComboBox* mKeys;
    QToolButton* mRemove;
    QComboBox* mPicture;
    QLineEdit* mSpeech;
    QComboBox* mVariable;
    NumberBox* mValue;
    QComboBox* mScene;
    std::vector<std::pair<timeline::Aspect, QWidget*>> mRows;
    /// One function for each number field, which sets the field from a posture.
    std::vector<std::function<void(timeline::Posture&)>> mFieldUpdaters;
    bool mIsRefreshing = false;
};

} // namespace mimica
