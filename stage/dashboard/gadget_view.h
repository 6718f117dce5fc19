#pragma once

#include "stage/dashboard/quantity.h"
#include "stage/run/run.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace mimica {

/// One gadget on a run: a title, room for tools beside it, and whatever its kind shows below.
class GadgetView : public QFrame {
    Q_OBJECT

public:
    /// Of the class that suits its kind. `run` must outlive it.
    [[nodiscard]] static GadgetView* make(Run& run, const Gadget& gadget);

    [[nodiscard]] const Gadget& gadget() const { return mGadget; }
    [[nodiscard]] Run& run() const { return mRun; }
    [[nodiscard]] QString title() const;
    void addTool(QWidget* tool);
    void addBelow(QWidget* widget, int stretch = 0);

    /// The run's program must have the gadget still.
    void refresh();
    /// Hides it and deletes it later, since it may be handling a click. It no longer touches the run.
    void retire();

protected:
    GadgetView(Run& run, Gadget gadget);

    /// The first. There must be one.
    [[nodiscard]] Quantity subject() const { return {*mRun.program(), mGadget.subjects.front()}; }
    /// A label at the right of the title.
    [[nodiscard]] QLabel* addFigure();
    virtual void present() {}
    void showEvent(QShowEvent* event) override;

private:
    Run& mRun;
    Gadget mGadget;
    QLabel* mTitle;
    QBoxLayout* mHead;
    QBoxLayout* mColumn;
};

} // namespace mimica
