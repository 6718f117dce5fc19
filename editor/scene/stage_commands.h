#pragma once

#include <QAction>

namespace mimica {

class SceneEditor;
class SceneSelection;
class Workspace;

/// The Edit menu's commands for the characters that are selected on the stage. The stage's own menu has them too.
class StageCommands : public QObject {
    Q_OBJECT

public:
    StageCommands(Workspace& workspace, SceneEditor& editor, SceneSelection& selection);

    [[nodiscard]] QList<QAction*> all() const { return {mCut, mCopy, mPaste, mDuplicate, mDelete, mSelectAll}; }
    [[nodiscard]] QList<QAction*> withoutSelection() const { return {mPaste, mSelectAll}; }
    /// The clipboard can hold much else than characters, so this action is the window's to carry out.
    [[nodiscard]] QAction& paste() const { return *mPaste; }
    /// Copies the selected class, as Copy does while nothing is selected on the stage.
    void copyClass();

protected:
    /// Disables the commands while the stage is out of sight.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* add(const char* icon, const QString& text, const QKeySequence& keys);
    void refresh();
    bool copyPiece();

    Workspace& mWorkspace;
    SceneEditor& mEditor;
    SceneSelection& mSelection;
    QAction* mCut;
    QAction* mCopy;
    QAction* mPaste;
    QAction* mDuplicate;
    QAction* mDelete;
    QAction* mSelectAll;
};

} // namespace mimica
