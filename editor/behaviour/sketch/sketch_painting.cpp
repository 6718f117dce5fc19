#include "editor/behaviour/sketch/sketch_painting.h"

#include "asmobj/visual/clauses/kinds.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace mimica {
namespace {

constexpr double ghostly = 0.35;

void paintCharacter(QPainter& painter, const SketchLayout& layout, Id type, const Pose& pose, double opacity) {
    painter.setOpacity(opacity);
    if (type == rootClassId && layout.sketch.owner() != rootClassId) {
        // The root class stands for "anything", and is drawn as a question mark.
        const double side = 0.8 * layout.grid();
        QFont font = painter.font();
        font.setPixelSize(qMax(1, qRound(0.75 * side)));
        font.setBold(true);
        const QRectF disc = toQt(Box::around(pose.offset, {side, side}));
        painter.setFont(font);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faint);
        painter.drawEllipse(disc);
        painter.setPen(theme::ink);
        painter.drawText(disc, Qt::AlignCenter, "?");
    } else {
        paintSprite(painter, appearance(layout.sketch.project(), type, pose.rotation, pose.picture), toQt(pose.offset));
    }
    painter.setOpacity(1);
}

void paintCross(QPainter& painter, const SketchLayout& layout, Point centre) {
    const QRectF box = toQt(Box::around(centre, Point{0.55, 0.55} * layout.grid()));
    painter.setPen(QPen(theme::red, 2.5 * layout.pixel, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.bottomLeft(), box.topRight());
}

void paintArea(QPainter& painter, const SketchLayout& layout, const Clause& area) {
    QPolygonF outline;
    for (const Point corner : layout.cornersOf(area)) {
        outline << toQt(corner);
    }
    QColor colour = area.negated ? theme::red : theme::green;
    colour.setAlpha(28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(outline);
    if (!meansNobody(area) && !layout.sketch.figure(area.id)) {
        Point centre = layout.sketch.toStage(area.offset());
        // An area centred on the actor shows its class in a corner, where the actor does not hide it.
        if (const Point size = boxOf(area).size(); centre == Point{} && size.x >= 2 * layout.grid()) {
            centre = layout.sketch.toStage(boxOf(area).low + Point{0.5, 0.5} * layout.grid());
        }
        paintCharacter(painter, layout, area.reference("class"), {centre, layout.sketch.frameAngle()},
                       area.negated ? 0.5 : 0.85);
        if (area.negated) {
            paintCross(painter, layout, centre);
        }
    }
}

/// Paints what an area's outline cannot show: a tag for the count that it requires, and an icon if it searches
/// elsewhere than where it is drawn.
void paintAreaTags(QPainter& painter, const SketchLayout& layout, const Clause& area) {
    const std::map<std::string, QString> signs{
        {"equal", "="}, {"less", "<"}, {"greater", ">"}, {"lessOrEqual", "≤"}, {"greaterOrEqual", "≥"}};
    const std::map<std::string, QString> icons{{"within", "near"},  {"nearest", "near"},   {"dropped", "drag"},
                                               {"touch", "met"},    {"met", "met"},        {"anywhere", "anywhere"},
                                               {"held", "network"}, {"holding", "network"}};
    const std::array<Point, 4> corners = layout.cornersOf(area);
    Point foot = (corners[2] + corners[3]) * 0.5;
    foot.y = std::min(foot.y + 3 * layout.pixel, layout.bounds.high.y - 8 * layout.pixel);
    const std::string& amount = area.text("amount");
    if (signs.contains(amount)) {
        marks::tag(painter, foot,
                   signs.at(amount) + (area.hasFormula("number") ? "…" : QString::number(area.number("number"))));
    } else if (amount == "every") {
        marks::tag(painter, foot, QCoreApplication::translate("mimica::Sketch", "all"));
    }
    if (icons.contains(area.text("range"))) {
        marks::handle(painter,
                      {std::min(corners[1].x + 3 * layout.pixel, layout.bounds.high.x - 9 * layout.pixel),
                       std::max(corners[1].y, layout.bounds.low.y + 9 * layout.pixel)},
                      icons.at(area.text("range")));
    }
}

void paintAreaMarks(QPainter& painter, const SketchLayout& layout, const Clause& area, bool editable) {
    const std::array<Point, 4> corners = layout.cornersOf(area);
    const QColor colour = area.negated ? theme::red : theme::green;
    QPen dashes(colour, 1.8 * layout.pixel);
    dashes.setDashPattern({2.5, 2});
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    const bool isRectangle = area.text("range") == "area";
    if (isRectangle) {
        painter.drawPolygon(QPolygonF({toQt(corners[0]), toQt(corners[1]), toQt(corners[2]), toQt(corners[3])}));
    } else {
        painter.drawEllipse(toQt((corners[0] + corners[2]) * 0.5), 0.55 * layout.grid(), 0.55 * layout.grid());
    }
    if (editable && isRectangle) {
        painter.setPen(QPen(colour, 1.5 * layout.pixel));
        painter.setBrush(Qt::white);
        painter.drawRect(toQt(Box::around(layout.gripOf(area), Point{6, 6} * layout.pixel)));
    }
}

void paintTrail(QPainter& painter, const SketchLayout& layout, const Figure& figure) {
    const Point way = figure.after.offset - figure.before.offset;
    const double length = QLineF({}, toQt(way)).length();
    if (length == 0) {
        return;
    }
    paintCharacter(painter, layout, figure.type, figure.before, ghostly);
    const double stopsShort = std::min(0.45 * layout.grid(), length / 2);
    marks::arrow(painter, figure.before.offset, figure.after.offset - way * (stopsShort / length), theme::green, 3);
}

/// Paints a wedge on the side that the character faces, since many pictures do not show that.
void paintFront(QPainter& painter, const SketchLayout& layout, const Figure& figure) {
    const Pose& pose = layout.poseOf(figure);
    const Rotation turn(pose.rotation);
    const Point root =
        marks::turnHandleOf(layout.bodyOf(figure), pose.rotation, layout.isDemonstration ? layout.pixel : 0);
    const double size = (layout.isDemonstration ? 19 : 9) * layout.pixel;
    painter.setPen(QPen(Qt::white, layout.pixel));
    painter.setBrush(theme::amber);
    painter.drawPolygon(QPolygonF({toQt(root + turn.apply({0, -0.6 * size})), toQt(root + turn.apply({size, 0})),
                                   toQt(root + turn.apply({0, 0.6 * size}))}));
}

/// Repeats the figures that the actor covers as small copies along its bottom edge.
void paintCovered(QPainter& painter, const SketchLayout& layout, const std::vector<Figure>& figures) {
    const Figure& actor = figures.back();
    Point corner = layout.poseOf(actor).offset + Point{-0.3, 0.3} * layout.grid();
    for (const Figure& figure : figures) {
        if (const Pose& pose = layout.poseOf(figure); &figure != &actor && pose.offset == layout.poseOf(actor).offset) {
            const bool gone = layout.side != Side::Before && figure.fate == Figure::Fate::Removed;
            const double side = 0.5 * layout.grid();
            painter.setPen(QPen(gone ? theme::red : theme::faint, layout.pixel));
            painter.setBrush(Qt::white);
            painter.drawEllipse(toQt(corner), 0.55 * side, 0.55 * side);
            paintSprite(
                painter,
                fitted(appearance(layout.sketch.project(), layout.classOf(figure), pose.rotation, pose.picture), side),
                toQt(corner));
            if (gone) {
                painter.setPen(QPen(theme::red, 2 * layout.pixel, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(toQt(corner + Point{-0.35, 0.35} * side), toQt(corner + Point{0.35, -0.35} * side));
            }
            corner.x += side;
        }
    }
}

} // namespace

void paintSketch(QPainter& painter, const SketchLayout& layout, bool editable) {
    const std::vector<const Clause*> areas = layout.areas();
    const std::vector<Figure> figures = layout.figures();
    const bool showsChange = layout.side != Side::Before;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Clause* area : areas) {
        paintArea(painter, layout, *area);
    }
    for (const Figure& figure : figures) {
        if (showsChange) {
            paintTrail(painter, layout, figure);
        }
    }
    for (const Figure& figure : figures) {
        const bool gone = showsChange && figure.fate == Figure::Fate::Removed;
        paintCharacter(painter, layout, layout.classOf(figure), layout.poseOf(figure), gone ? ghostly : 1);
        if (gone) {
            paintCross(painter, layout, figure.after.offset);
        } else if (figure.who == Id::None || figure.fate == Figure::Fate::Created ||
                   layout.poseOf(figure).rotation != figure.before.rotation) {
            // In screen directions, a card's actor may face anywhere before it turns.
            if (layout.sketch.frame() == Frame::FirstPerson || layout.poseOf(figure).rotation != 0 ||
                layout.isDemonstration ||
                (showsChange && layout.sketch.actionOn(figure.who, kinds::turn()) != nullptr)) {
                paintFront(painter, layout, figure);
            }
        }
    }
    for (const Clause* area : areas) {
        paintAreaMarks(painter, layout, *area, editable);
    }
    paintCovered(painter, layout, figures);
    for (const Clause* area : layout.badgedAreas()) {
        paintAreaTags(painter, layout, *area);
        marks::badge(painter, layout.badgeOf(*area), area->negated);
    }
}

QPixmap thumbnailOf(const Sketch& sketch, Side side, QSize size, qreal pixelRatio) {
    const double grid = sketch.project().grid;
    Box extent = Box::around({}, {grid, grid});
    const auto hold = [&](Point point) {
        extent = {{std::min(extent.low.x, point.x), std::min(extent.low.y, point.y)},
                  {std::max(extent.high.x, point.x), std::max(extent.high.y, point.y)}};
    };
    for (const SketchLayout& plan : {SketchLayout{sketch, Side::Before}, SketchLayout{sketch, Side::After}}) {
        std::ranges::for_each(plan.areas(),
                              [&](const Clause* area) { std::ranges::for_each(plan.cornersOf(*area), hold); });
        for (const Figure& figure : plan.figures()) {
            hold(plan.bodyOf(figure).low);
            hold(plan.bodyOf(figure).high);
        }
    }
    extent = extent.grown(Point{grid, grid} * (side == Side::Both ? 0.45 : 0.2));
    const double shownScale = std::min(size.width() / extent.size().x, size.height() / extent.size().y);
    // It is drawn large and then shrunk, since arrows and ticks keep their size and would hide small characters.
    const double enlargement = std::clamp(40 / (grid * shownScale), 1.0, 4.0);
    const double scale = shownScale * enlargement;
    QPixmap picture((QSizeF(size) * enlargement * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(theme::paper);
    QPainter painter(&picture);
    painter.translate(QRectF({}, QSizeF(size) * enlargement).center());
    painter.scale(scale, scale);
    painter.translate(-toQt(extent.centre()));
    paintSketch(painter, {sketch, side, 1 / scale, extent}, false);
    painter.end();
    return picture.scaled(size * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void paintHandles(QPainter& painter, const SketchLayout& layout, const Figure& selected) {
    const Handles handles = layout.handlesOf(selected);
    // Paint the selected figure again, since another may cover it.
    if (selected.fate != Figure::Fate::Removed) {
        paintCharacter(painter, layout, layout.classOf(selected), layout.poseOf(selected), 1);
    }
    marks::selection(painter, layout.bodyOf(selected));
    marks::handle(painter, handles.more, "more");
    if (selected.fate == Figure::Fate::Removed) {
        marks::handle(painter, handles.remove, "undo");
    } else {
        marks::handle(painter, handles.remove, "delete");
        marks::handle(painter, handles.turn, "reset");
    }
}

void paintFan(QPainter& painter, const SketchLayout& layout, Point stack,
              const std::vector<SelectableFigure>& targets) {
    const std::vector<Point> centres = layout.fan(stack, targets.size());
    painter.setPen(QPen(theme::violet, 2 * layout.pixel));
    painter.setBrush(Qt::white);
    for (const Point centre : centres) {
        painter.drawLine(toQt(stack), toQt(centre));
    }
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const Figure& figure = targets[index].figure;
        const Pose& pose = layout.poseOf(figure);
        const double grid = layout.grid();
        painter.drawRoundedRect(toQt(Box::around(centres[index], {grid, grid})), grid / 5, grid / 5);
        paintSprite(painter,
                    fitted(appearance(layout.sketch.project(), figure.type, pose.rotation, pose.picture), 0.8 * grid),
                    toQt(centres[index]));
    }
}

} // namespace mimica
