#include "stage/dashboard/dashboard_view.h"

#include <QGridLayout>

#include <algorithm>

namespace mimica {

DashboardView::DashboardView(Run& run, AddTools addTools, QWidget* parent)
    : QScrollArea(parent), mRun(run), mAddTools(std::move(addTools)) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(340);
    connect(&run, &Run::changed, this, &DashboardView::follow);
    follow();
}

GadgetView* DashboardView::viewOf(Id gadget) const {
    const auto found = std::ranges::find(mViews, gadget, [](const GadgetView* view) { return view->gadget().id; });
    return found == mViews.end() ? nullptr : *found;
}

void DashboardView::follow() {
    const std::vector<Gadget>& gadgets = mRun.program()->environment.dashboard.gadgets;
    if (!std::ranges::equal(gadgets, mViews, {}, {}, &GadgetView::gadget)) {
        std::vector<GadgetView*> old = std::exchange(mViews, {});
        for (const Gadget& gadget : gadgets) {
            if (const auto kept = std::ranges::find(old, gadget, &GadgetView::gadget); kept != old.end()) {
                mViews.push_back(*kept);
                old.erase(kept);
            } else {
                mAddTools(*mViews.emplace_back(GadgetView::make(mRun, gadget)));
            }
        }
        std::ranges::for_each(old, &GadgetView::retire);
        arrange();
    }
    std::ranges::for_each(mViews, &GadgetView::refresh);
}

void DashboardView::arrange() {
    // QGridLayout never drops a row or a column, so the layout is made anew.
    delete mGrid;
    mGrid = new QGridLayout(widget());
    mGrid->setContentsMargins(8, 6, 8, 6);
    mGrid->setSpacing(6);
    int place = 0;
    for (GadgetView* view : mViews) {
        const int span = view->gadget().isChart() ? 2 : 1;
        // Small gadgets do not share a row with a chart, which would stretch them.
        const QLayoutItem* neighbour = place % mColumns == 0 ? nullptr : mGrid->itemAtPosition(place / mColumns, 0);
        if (neighbour != nullptr && static_cast<GadgetView*>(neighbour->widget())->gadget().isChart() != (span == 2)) {
            place += mColumns - place % mColumns;
        }
        mGrid->addWidget(view, place / mColumns, place % mColumns, 1, span);
        mGrid->setRowStretch(place / mColumns, span == 2 ? 100 : 0);
        view->setMaximumHeight(span == 2 ? 340 : QWIDGETSIZE_MAX);
        view->show();
        place += span;
    }
    mGrid->setRowStretch(mGrid->rowCount(), 1);
    for (int column = 0; column < mColumns; ++column) {
        mGrid->setColumnStretch(column, 1);
    }
}

void DashboardView::resizeEvent(QResizeEvent* event) {
    constexpr int narrowestChart = 400;
    if (const int columns = 2 * std::max(1, width() / narrowestChart); columns != mColumns) {
        mColumns = columns;
        arrange();
    }
    QScrollArea::resizeEvent(event);
}

} // namespace mimica
