#pragma once

#include "editor/core/workspace/workspace.h"

#include <QPointer>
#include <QWidget>

class QLabel;

namespace mimica {

class AnswerList;
class WhyView;

/// Why each rule of the selected character did or did not happen in the last step. It follows the run backwards and
/// forwards, and is finished once that plays.
class WhyPane : public QWidget {
    Q_OBJECT

public:
    explicit WhyPane(Workspace& workspace, QWidget* parent = nullptr);
    ~WhyPane() override;

    /// For the rules pane to show. It is deleted with this pane.
    [[nodiscard]] QWidget* answers() const;

Q_SIGNALS:
    void finished();

private:
    void refresh();
    void explain(const Result<Replay>& replay);
    void pick(AgentId agent);

    Workspace& mWorkspace;
    /// Not always the selected one, which cannot be a character that the step removed.
    AgentId mSubject;
    QLabel* mTitle;
    QLabel* mHint;
    WhyView* mView;
    QPointer<AnswerList> mAnswers;
    JobRunner mJobs{this};
};

} // namespace mimica
