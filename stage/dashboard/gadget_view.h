#pragma once

#include "stage/dashboard/quantity.h"
#include "stage/run/run.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace mimica {

/// The base class of the views of gadgets: a title, room for tool buttons beside it, and the gadget's content below.
class GadgetView : public QFrame {
    Q_OBJECT

public:
    /// Creates a view of the subclass that suits the gadget's kind. `run` must outlive the view.
    [[nodiscard]] static GadgetView* make(Run& run, const Gadget& gadget);

    [[nodiscard]] const Gadget& gadget() const { return mGadget; }
    [[nodiscard]] Run& run() const { return mRun; }
    [[nodiscard]] QString title() const;
    void addTool(QWidget* tool);
    void addBelow(QWidget* widget, int stretch = 0);

    /// Updates the title and, if the view is visible, its content. The run's program must still have the gadget.
    void refresh();
    /// Hides the view and deletes it later, since it may be handling a click. Its controls no longer affect the run.
    void retire();

protected:
    GadgetView(Run& run, Gadget gadget);

    /// Returns the gadget's first subject, which must exist.
    [[nodiscard]] Quantity subject() const { return {*mRun.program(), mGadget.subjects.front()}; }
    /// Adds a label for the current value to the right of the title.
    [[nodiscard]] QLabel* addValueLabel();
    /// Shows the run's current state in the view's content.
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
