#pragma once

#include "stage/dashboard/plot.h"

#include <QChartView>

class QValueAxis;

namespace mimica {

/// Draws a Plot, with the background, axes and text in the colours of the widget's palette.
class PlotView : public QChartView {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    void present(Plot plot);
    [[nodiscard]] const Plot& plot() const { return mPlot; }
    /// Returns the plot as an image for a report: large, on white, and with a title.
    [[nodiscard]] QImage picture(const QString& title) const;

private:
    void applyPalette();
    void addSeries(const Plot::Line& line);
    void fitAxes();

    Plot mPlot;
    QValueAxis* mX;
    QValueAxis* mY;
};

} // namespace mimica
