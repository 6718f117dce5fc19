#include "editor/scene/stage_commands.h"

#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/cast/class_clipboard.h"
#include "editor/scene/piece.h"
#include "editor/scene/scene_editor.h"

#include <QEvent>

namespace mimica {

StageCommands::StageCommands(Workspace& workspace, SceneEditor& editor, SceneSelection& selection)
    : QObject(&editor), mWorkspace(workspace), mEditor(editor), mSelection(selection),
      mCut(add("cut", tr("Cut"), QKeySequence::Cut)), mCopy(add("copy", tr("Copy"), QKeySequence::Copy)),
      mPaste(add("paste", tr("Paste"), QKeySequence::Paste)),
      mDuplicate(add("add", tr("Duplicate"), Qt::CTRL | Qt::Key_D)), mDelete(add("delete", tr("Delete"), {})),
      mSelectAll(add("select", tr("Select All"), Qt::CTRL | Qt::Key_A)) {
    mCopy->setShortcuts(QKeySequence::Copy);
    mPaste->setShortcuts(QKeySequence::Paste);
    connect(mCut, &QAction::triggered, this, [this] {
        if (copyPiece()) {
            mSelection.remove();
        }
    });
    connect(mCopy, &QAction::triggered, this, [this] {
        if (mSelection.isEmpty() || !mEditor.isVisible()) {
            copyClass();
        } else if (copyPiece()) {
            mWorkspace.tell(tr("Copied. Use Paste in the Edit menu, here or in another scene."));
        }
    });
    connect(mDuplicate, &QAction::triggered, this,
            [this] { mEditor.beginPaste(mWorkspace.document().project(), mSelection.placements()); });
    connect(mDelete, &QAction::triggered, &selection, &SceneSelection::remove);
    connect(mSelectAll, &QAction::triggered, this, [this] {
        mEditor.setTool(SceneEditor::Tool::Select);
        mEditor.setFocus();
        mSelection.selectAll();
    });
    connect(&selection, &SceneSelection::changed, this, &StageCommands::refresh);
    editor.installEventFilter(this);
    refresh();
}

QAction* StageCommands::add(const char* icon, const QString& text, const QKeySequence& keys) {
    auto* action = new QAction(theme::icon(icon), text, this);
    action->setShortcut(keys);
    return action;
}

bool StageCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        refresh();
    }
    return false;
}

void StageCommands::refresh() {
    for (QAction* action : {mCut, mDuplicate, mDelete}) {
        action->setEnabled(mEditor.isVisible() && !mSelection.isEmpty());
    }
    mSelectAll->setEnabled(mEditor.isVisible());
}

void StageCommands::copyClass() {
    if (mWorkspace.selectedCharacterClass() == rootClassId) {
        mWorkspace.tell(tr("Who is to be copied? Click a character in the Cast first."));
    } else {
        ClassClipboard::copy(mWorkspace, mWorkspace.selectedCharacterClass());
    }
}

bool StageCommands::copyPiece() {
    return ClassClipboard::put(
        mWorkspace, [this] { return pieceOf(mWorkspace.project(), mWorkspace.scene(), mSelection.placements()); });
}

} // namespace mimica
