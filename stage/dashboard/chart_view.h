#pragma once

#include "stage/dashboard/gadget_view.h"
#include "stage/dashboard/plot.h"

#include <QTimer>

namespace mimica {

class PlotView;

/// A strip chart, a histogram or an x-y plot. While the run plays, it is drawn only a few times a second.
class ChartView : public GadgetView {
    Q_OBJECT

public:
    ChartView(Run& run, const Gadget& gadget);

    [[nodiscard]] QImage picture();
    [[nodiscard]] PlotTable table() const;

private:
    void present() override;
    void draw();
    void keepLastBars();

    PlotView* mPlot;
    QTimer mRest;
    bool mIsStale = false;
    /// For a histogram of a class: how the last few runs ended, and how this one looked after its latest step.
    std::vector<Plot::Line> mEarlierBars;
    std::optional<Plot::Line> mLastBars;
};

} // namespace mimica
