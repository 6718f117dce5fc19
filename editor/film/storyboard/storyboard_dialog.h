#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QLayout;

namespace mimica {

/// Shows the scenes in order, each with its decor, actors and cameras, and edits their names, order and length.
class StoryboardDialog : public QDialog {
    Q_OBJECT

public:
    StoryboardDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    void showScenes();
    [[nodiscard]] QWidget* makeCard(std::size_t index, const QImage& still);
    [[nodiscard]] QLayout* makeCredits(std::size_t index) const;
    [[nodiscard]] QLayout* makeEnding(std::size_t index);
    [[nodiscard]] QLayout* makeButtons(std::size_t index);
    void addScene();
    void showLength();

    Workspace& mWorkspace;
    /// A working copy of the project, which Done commits.
    Project mDraft;
    /// The scene that the stage is to show after Done.
    Id mShown;
    QLayout* mCards;
    QLabel* mRemark;
};

} // namespace mimica
