#pragma once

#include "stage/dashboard/gadget_view.h"
#include "stage/dashboard/plot_view.h"
#include "tests/editor/support/robot.h"

#include <QSlider>
#include <QStyle>

// What a Robot does on a dashboard.

namespace mimica::test {

[[nodiscard]] inline double valueOf(const Run& run, const std::string& name) {
    return run.state().worldValues.at(findVariable(run.program()->environment.variables, name).value());
}

/// Drags the handle to a share of the way along.
inline void slide(Robot& robot, QSlider& slider, double share) {
    constexpr int handle = 16;
    const int span = slider.width() - handle;
    const int now = QStyle::sliderPositionFromValue(0, slider.maximum(), slider.value(), span);
    robot.drag(slider, {handle / 2 + now, slider.height() / 2},
               {handle / 2 + qRound(share * span), slider.height() / 2});
}

inline void steps(Robot& robot, int count) {
    for (int step = 0; step < count; ++step) {
        robot.press("Step");
    }
}

/// The heights of a line's points.
[[nodiscard]] inline std::vector<double> heightsOf(const Plot::Line& line) {
    std::vector<double> heights;
    std::ranges::transform(line.points, std::back_inserter(heights), &QPointF::y);
    return heights;
}

} // namespace mimica::test
