#pragma once

#include "editor/core/workspace/workspace.h"
#include "interpreter/learn/learn.h"

#include <QWidget>

class QVBoxLayout;

namespace mimica {

/// Looks for cards that fit the examples of a class, and shows what it finds: proposals, a question, or two examples
/// that disagree. The open project changes only when a proposal is accepted, and then in one undo step.
class LearningPanel : public QWidget {
    Q_OBJECT

public:
    /// With `canTry`, each proposal has a button that emits trialWanted().
    LearningPanel(Workspace& workspace, bool canTry, QWidget* parent = nullptr);

    /// `project` is the open one, perhaps with more examples.
    void learnFrom(Project project, Id type);
    /// Shows only a remark, or nothing if that is empty.
    void say(const QString& remark);

Q_SIGNALS:
    void proposed();
    void trialWanted(const mimica::Project& proposal);

private:
    void present(const Result<Findings>& findings);
    /// Changes the examples, and learns again.
    void revise(const Document::Change& change);
    void keep(const Project& project);
    [[nodiscard]] QWidget* proposalCard(const ProjectPtr& proposal, bool isBest);
    [[nodiscard]] QWidget* questionCard(const std::vector<Example>& answers);
    [[nodiscard]] QWidget* contradictionCard(const Contradiction& contradiction);

    Workspace& mWorkspace;
    bool mCanTry;
    QVBoxLayout* mLayout;
    Project mProject;
    Id mType = Id::None;
    JobRunner mJobs{this};
};

} // namespace mimica
