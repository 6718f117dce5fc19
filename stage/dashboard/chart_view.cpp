#include "stage/dashboard/chart_view.h"

#include "stage/dashboard/chart_data.h"
#include "stage/dashboard/plot_view.h"

namespace mimica {

ChartView::ChartView(Run& run, const Gadget& gadget) : GadgetView(run, gadget), mPlot(new PlotView) {
    constexpr int height = 170;
    constexpr std::chrono::milliseconds rest{120};
    mPlot->setMinimumHeight(height);
    mPlot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addBelow(mPlot, 1);
    mThrottle.setSingleShot(true);
    mThrottle.setInterval(rest);
    connect(&mThrottle, &QTimer::timeout, this, [this] {
        if (mIsStale) {
            refresh();
        }
    });
    connect(&run, &Run::restarted, this, &ChartView::keepLastBars);
}

void ChartView::present() {
    mIsStale = run().isPlaying() && mThrottle.isActive();
    if (!mIsStale) {
        draw();
        mThrottle.start();
    }
}

void ChartView::draw() {
    Plot plot = ChartData(run(), gadget()).plot();
    if (gadget().kind == Gadget::Kind::Histogram && !plot.lines.empty() && subject().type()) {
        if (run().state().step > 0) {
            mLastBars = plot.lines.back();
        }
        plot.lines.insert(plot.lines.begin(), mEarlierBars.begin(), mEarlierBars.end());
    }
    mPlot->setAccessibleName(title());
    mPlot->present(std::move(plot));
}

void ChartView::keepLastBars() {
    if (mLastBars) {
        mEarlierBars.push_back({Plot::Style::FaintCurve, mLastBars->colour, mLastBars->name, mLastBars->points});
        mLastBars.reset();
    }
    const std::size_t kept = std::min(mEarlierBars.size(), run().charts().earlier.size());
    mEarlierBars.erase(mEarlierBars.begin(), mEarlierBars.end() - static_cast<std::ptrdiff_t>(kept));
}

QImage ChartView::picture() {
    draw();
    return mPlot->picture(title());
}

PlotTable ChartView::table() const {
    return ChartData(run(), gadget()).table();
}

} // namespace mimica
