#pragma once

#include "editor/film/timeline/timeline_state.h"

#include <QToolBar>

namespace mimica {

/// A tool bar with the operations of the track algebra, which apply to the picked tracks.
class TrackTools : public QToolBar {
    Q_OBJECT

public:
    explicit TrackTools(TimelineState& timelineState);

Q_SIGNALS:
    void playWanted();

private:
    using Question = std::pair<QString, timeline::Time>;
    using Answers = std::vector<timeline::Time>;
    using Transform = std::function<std::optional<timeline::Track>(const timeline::Track&, const timeline::Span&)>;

    /// Adds an action that is enabled only while the number of operand tracks is within the inclusive range `operands`.
    QAction* add(const QString& icon, const QString& text, const QString& tip,
                 std::pair<std::size_t, std::size_t> operands);
    void addJoin(const QString& icon, const QString& text, const QString& tip,
                 timeline::Track (*join)(const timeline::Track&, const timeline::Track&));
    void addBinaries();
    void addTimings();
    void addOthers();
    void transform(const QAction& action, const Transform& change);
    void ask(QAction& action, const std::vector<Question>& questions, const std::function<void(const Answers&)>& then);
    void move(const QAction& action, timeline::Time offset);
    [[nodiscard]] bool isStepwise() const;

    TimelineState& mTimelineState;
};

} // namespace mimica
