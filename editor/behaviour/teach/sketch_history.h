#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QUndoStack>

namespace mimica {

class SketchSurface;

/// The undo stack for the gestures of a demonstration, which do not edit the project until Done.
class SketchHistory : public QUndoStack {
    Q_OBJECT

public:
    /// The history is owned by `surface`.
    explicit SketchHistory(SketchSurface& surface);

Q_SIGNALS:
    /// A gesture has removed actions from the rule as a side effect.
    void lostActions(const QString& message);

private:
    class ChangeSketch;

    void show(const Sketch& sketch);

    SketchSurface& mSurface;
    /// The sketch as it was after the last gesture, undo or redo.
    Sketch mSettled;
};

} // namespace mimica
