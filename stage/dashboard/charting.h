#pragma once

#include "stage/dashboard/histogram.h"
#include "stage/dashboard/plot.h"
#include "stage/dashboard/quantity.h"
#include "stage/run/run.h"

namespace mimica {

/// What a chart shows of a run, up to the step that the run is at. Both must outlive it.
class Charting {
    Q_DECLARE_TR_FUNCTIONS(mimica::Charting)

public:
    Charting(const Run& run, const Gadget& gadget) : mRun(run), mGadget(gadget) {}

    /// Earlier runs are in it, but for a histogram of a class, which no journal remembers.
    [[nodiscard]] Plot plot() const;
    /// Every number, however many.
    [[nodiscard]] PlotTable table() const;

private:
    /// A journal, and how many of its rows are shown.
    struct Stretch {
        const TimeSeries* timeSeries;
        std::size_t rows;
        bool isPresent;

        [[nodiscard]] double at(Id subject, std::size_t row) const;
    };

    /// The oldest first.
    [[nodiscard]] std::vector<Stretch> stretches() const;
    [[nodiscard]] Quantity subject(std::size_t place) const { return {*mRun.program(), mGadget.subjects[place]}; }
    [[nodiscard]] std::vector<QColor> colours() const;
    [[nodiscard]] Histogram histogramOf(const Stretch& stretch) const;

    [[nodiscard]] Plot stripChart() const;
    [[nodiscard]] Plot xyPlot() const;
    [[nodiscard]] Plot histogram() const;

    const Run& mRun;
    const Gadget& mGadget;
};

} // namespace mimica
