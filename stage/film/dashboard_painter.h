#pragma once

#include "interpreter/compile/program.h"
#include "stage/run/chart_history.h"

class QPainter;
class QRectF;

namespace mimica {

/// Paints a program's gadgets as they stand in a state, one below another. It uses no widget, so any thread can film
/// with it.
void paintDashboard(QPainter& painter, const QRectF& area, const Program& program, const State& state,
                    const ChartHistory& charts);

} // namespace mimica
