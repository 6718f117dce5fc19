#pragma once

#include "stage/dashboard/histogram.h"
#include "stage/dashboard/plot.h"
#include "stage/dashboard/quantity.h"
#include "stage/run/run.h"

namespace mimica {

/// Works out what a chart shows of a run, up to the run's current step. Whatever it is given must outlive this
/// object.
class ChartData {
    Q_DECLARE_TR_FUNCTIONS(mimica::ChartData)

public:
    ChartData(const Run& run, const Gadget& gadget) : ChartData(*run.program(), run.state(), run.charts(), gadget) {}
    ChartData(const Program& program, const State& state, const ChartHistory& charts, const Gadget& gadget)
        : mProgram(program), mState(state), mCharts(charts), mGadget(gadget) {}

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
    [[nodiscard]] Quantity subject(std::size_t place) const { return {mProgram, mGadget.subjects[place]}; }
    [[nodiscard]] std::vector<QColor> colours() const;
    [[nodiscard]] Histogram histogramOf(const RunSeries& series) const;

    [[nodiscard]] Plot stripChart() const;
    [[nodiscard]] Plot xyPlot() const;
    [[nodiscard]] Plot histogram() const;

    const Program& mProgram;
    const State& mState;
    const ChartHistory& mCharts;
    const Gadget& mGadget;
};

} // namespace mimica
