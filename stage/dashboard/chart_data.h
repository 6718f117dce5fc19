#pragma once

#include "stage/dashboard/histogram.h"
#include "stage/dashboard/plot.h"
#include "stage/dashboard/quantity.h"
#include "stage/run/run.h"

namespace mimica {

/// Works out what a chart shows of a run, up to the run's current step. The run and the gadget must outlive this
/// object.
class ChartData {
    Q_DECLARE_TR_FUNCTIONS(mimica::ChartData)

public:
    ChartData(const Run& run, const Gadget& gadget) : mRun(run), mGadget(gadget) {}

    /// The plot includes earlier runs, except for a histogram of a class, whose values no TimeSeries records.
    [[nodiscard]] Plot plot() const;
    /// Returns all the chart's numbers, without the downsampling that plot() does.
    [[nodiscard]] PlotTable table() const;

private:
    /// The time series of one run, and how many of its rows the chart shows.
    struct RunSeries {
        const TimeSeries* timeSeries;
        std::size_t rows;
        bool isCurrentRun;

        [[nodiscard]] double at(Id subject, std::size_t row) const;
    };

    /// Returns the earlier runs, oldest first, and then the current run.
    [[nodiscard]] std::vector<RunSeries> allSeries() const;
    [[nodiscard]] Quantity subject(std::size_t place) const { return {*mRun.program(), mGadget.subjects[place]}; }
    [[nodiscard]] std::vector<QColor> colours() const;
    [[nodiscard]] Histogram histogramOf(const RunSeries& series) const;

    [[nodiscard]] Plot stripChart() const;
    [[nodiscard]] Plot xyPlot() const;
    [[nodiscard]] Plot histogram() const;

    const Run& mRun;
    const Gadget& mGadget;
};

} // namespace mimica
