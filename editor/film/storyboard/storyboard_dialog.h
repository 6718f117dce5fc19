#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QLayout;

namespace mimica {

/// The scenes in their order, each with its decor, actors and cameras, and how long it is shot.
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
    /// The project as it will be at Done.
    Project mDraft;
    /// The scene that the stage is to show then.
    Id mShown;
    QLayout* mCards;
    QLabel* mRemark;
};

} // namespace mimica
