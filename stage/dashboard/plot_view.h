#pragma once

#include "stage/dashboard/plot.h"

#include <QChartView>

class QValueAxis;

namespace mimica {

/// Draws a Plot in the colours of its palette.
class PlotView : public QChartView {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    void present(Plot plot);
    [[nodiscard]] const Plot& plot() const { return mPlot; }
    /// For a report: large, on white, and under a title.
    [[nodiscard]] QImage picture(const QString& title) const;

private:
    void dress();
    void addSeries(const Plot::Line& line);
    void fitAxes();

    Plot mPlot;
    QValueAxis* mX;
    QValueAxis* mY;
};

} // namespace mimica
