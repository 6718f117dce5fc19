#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QUndoStack>

namespace mimica {

class SketchSurface;

/// Undo for the gestures of a demonstration, which are no edits of the project yet.
class SketchHistory : public QUndoStack {
    Q_OBJECT

public:
    /// It is deleted with `surface`.
    explicit SketchHistory(SketchSurface& surface);

Q_SIGNALS:
    /// A gesture has, as a side effect, taken actions away.
    void lostActions(const QString& message);

private:
    class ChangeSketch;

    void show(const Sketch& sketch);

    SketchSurface& mSurface;
    /// As it was after the last gesture, undo or redo.
    Sketch mSettled;
};

} // namespace mimica
