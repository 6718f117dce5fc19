#pragma once

class QToolBar;
class QUndoStack;

namespace mimica {

/// Undo and Redo, with their keys, for a window other than the studio's own.
void addHistoryActions(QToolBar& bar, QUndoStack& history);

} // namespace mimica
