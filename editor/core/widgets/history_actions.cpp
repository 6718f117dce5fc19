#include "editor/core/widgets/history_actions.h"

#include "editor/core/widgets/theme.h"

#include <QCoreApplication>
#include <QToolBar>
#include <QUndoStack>

namespace mimica {

void addHistoryActions(QToolBar& bar, QUndoStack& history) {
    QAction* undo = bar.addAction(theme::icon("undo"), QCoreApplication::translate("mimica::StudioActions", "Undo"),
                                  &history, &QUndoStack::undo);
    QAction* redo = bar.addAction(theme::icon("redo"), QCoreApplication::translate("mimica::StudioActions", "Redo"),
                                  &history, &QUndoStack::redo);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    QObject::connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
}

} // namespace mimica
