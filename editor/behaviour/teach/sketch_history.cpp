#include "editor/behaviour/teach/sketch_history.h"

#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/core/text/sentences.h"

namespace mimica {

class SketchHistory::ChangeSketch : public QUndoCommand {
public:
    ChangeSketch(SketchHistory& history, Sketch after)
        : mHistory(history), mBefore(history.mSettled), mAfter(std::move(after)) {}

    void undo() override { mHistory.show(mBefore); }
    void redo() override { mHistory.show(mAfter); }

private:
    SketchHistory& mHistory;
    Sketch mBefore;
    Sketch mAfter;
};

SketchHistory::SketchHistory(SketchSurface& surface)
    : QUndoStack(&surface), mSurface(surface), mSettled(surface.sketch()) {
    connect(&surface, &SketchSurface::edited, this, [this] {
        const Sketch& now = mSurface.sketch();
        if (!now.saysTheSameAs(mSettled)) {
            const QString loss = Sentences(mSettled.context()).lossIn(now.branch());
            push(new ChangeSketch(*this, now));
            if (!loss.isEmpty()) {
                Q_EMIT lostActions(loss);
            }
        }
    });
}

void SketchHistory::show(const Sketch& sketch) {
    mSettled = sketch;
    mSurface.revertTo(sketch);
}

} // namespace mimica
