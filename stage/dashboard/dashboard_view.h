#pragma once

#include "stage/dashboard/gadget_view.h"

#include <QScrollArea>

#include <functional>

class QGridLayout;

namespace mimica {

/// Shows the dashboard's gadgets for a run, in rows. A chart is twice as wide as the other gadgets.
class DashboardView : public QScrollArea {
    Q_OBJECT

public:
    using AddTools = std::function<void(GadgetView&)>;

    /// `run` must outlive this view. `addTools` is called with each new GadgetView, so that the owner can add buttons
    /// to it.
    DashboardView(Run& run, AddTools addTools, QWidget* parent = nullptr);

    /// Returns one view for each gadget, in the order of the gadgets.
    [[nodiscard]] const std::vector<GadgetView*>& views() const { return mViews; }
    /// Returns null if the dashboard has no such gadget.
    [[nodiscard]] GadgetView* viewOf(Id gadget) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Matches the views to the program's gadgets, keeping those of unchanged gadgets, and refreshes them all.
    void follow();
    void arrange();

    Run& mRun;
    AddTools mAddTools;
    QGridLayout* mGrid = nullptr;
    int mColumns = 2;
    std::vector<GadgetView*> mViews;
};

} // namespace mimica
