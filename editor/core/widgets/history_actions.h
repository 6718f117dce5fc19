#pragma once

class QToolBar;
class QUndoStack;

namespace mimica {

/// Adds Undo and Redo, with their shortcuts, to the tool bar of a window other than the studio's main window.
void addHistoryActions(QToolBar& bar, QUndoStack& history);

} // namespace mimica
