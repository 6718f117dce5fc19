#pragma once

#include "editor/core/workspace/workspace.h"
#include "interpreter/causes.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace mimica {

class AnswerList;
class WhyView;

/// Explains why each rule of the selected character did or did not fire in the last step, and who last did
/// something to it or to a value. It follows the run as the
/// user steps backwards and forwards, and emits finished() once the run plays.
class WhyPane : public QWidget {
    Q_OBJECT

public:
    explicit WhyPane(Workspace& workspace, QWidget* parent = nullptr);
    ~WhyPane() override;

    /// The list of answers, for the rules pane to show. It is deleted with this pane.
    [[nodiscard]] QWidget* answers() const;

Q_SIGNALS:
    void finished();

private:
    void refresh();
    void explain(const Result<Replay>& replay, const std::vector<Cause>& causes);
    void showStage(const ProgramPtr& program, const State& state);
    void pick(AgentId agent);

    Workspace& mWorkspace;
    /// The agent being explained. Unlike the workspace's selection, it may be one that the step removed.
    AgentId mSubject;
    QLabel* mTitle;
    QLabel* mHint;
    QLabel* mValues;
    WhyView* mView;
    QPointer<AnswerList> mAnswers;
    JobRunner mJobs{this};
};

} // namespace mimica
