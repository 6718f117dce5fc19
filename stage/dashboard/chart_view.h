#pragma once

#include "stage/dashboard/gadget_view.h"
#include "stage/dashboard/plot.h"

#include <QTimer>

namespace mimica {

class PlotView;

/// Shows a strip chart, a histogram or an x-y plot. While the run plays, the chart is redrawn only a few times a
/// second.
class ChartView : public GadgetView {
    Q_OBJECT

public:
    ChartView(Run& run, const Gadget& gadget);

    /// Returns the chart as an image to export.
    [[nodiscard]] QImage picture();
    [[nodiscard]] PlotTable table() const;

private:
    void present() override;
    void draw();
    void keepLastBars();

    PlotView* mPlot;
    /// Runs for a short time after each redraw. While it runs, a playing run only sets mIsStale.
    QTimer mThrottle;
    bool mIsStale = false;
    /// Only for a histogram of a class: the final bars of the last few runs, and the latest bars of the current run.
    std::vector<Plot::Line> mEarlierBars;
    std::optional<Plot::Line> mLastBars;
};

} // namespace mimica
