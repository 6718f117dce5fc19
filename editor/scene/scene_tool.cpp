#include "editor/scene/scene_tool.h"

#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

namespace mimica {

namespace {

void washAreas(QPainter& painter, const QList<QRectF>& areas, QColor colour, int alpha) {
    colour.setAlpha(alpha);
    painter.save();
    // Smooth edges would leave seams between neighbouring areas.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& area : areas) {
        painter.fillRect(area, colour);
    }
    painter.restore();
}

} // namespace

void SceneTool::tint(QPainter& painter, const QList<QRectF>& areas) {
    washAreas(painter, areas, theme::violet.lighter(120), 90);
}

void SceneTool::dim(QPainter& painter, const QList<QRectF>& areas) const {
    washAreas(painter, areas, mView.frame().background, 200);
}

void SceneTool::preview(QPainter& painter, const Project& project, const Placement<Id>& placement, Point offset) {
    paintSprite(painter, appearance(project, placement.type, placement.rotation, placement.picture),
                toQt(placement.position + offset));
}

} // namespace mimica
