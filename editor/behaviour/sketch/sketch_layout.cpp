#include "editor/behaviour/sketch/sketch_layout.h"

#include "asmobj/visual/clauses/kinds.h"
#include "editor/core/widgets/marks.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

Point keptWithin(Point point, const Box& box) {
    return {std::max(box.low.x, std::min(point.x, box.high.x)), std::max(box.low.y, std::min(point.y, box.high.y))};
}

} // namespace

std::vector<const Clause*> SketchLayout::areas() const {
    std::vector<const Clause*> found;
    for (const Clause& clause : sketch.branch().conditions) {
        if (side != Side::After && clause.isSearch()) {
            found.push_back(&clause);
        }
    }
    return found;
}

std::vector<Figure> SketchLayout::figures() const {
    std::vector<Figure> shown = sketch.figures();
    std::erase_if(shown, [&](const Figure& one) { return side == Side::Before && one.fate == Figure::Fate::Created; });
    std::ranges::stable_sort(
        shown, {}, [](const Figure& one) { return std::pair(one.who == Id::None, one.fate != Figure::Fate::Removed); });
    return shown;
}

Box SketchLayout::bodyOf(const Figure& figure) const {
    return Box::around(poseOf(figure).offset, sketch.project().bodyOf(classOf(figure)).size);
}

Handles SketchLayout::handlesOf(const Figure& figure) const {
    const Box body = bodyOf(figure);
    // When areas are drawn too, their ticks occupy the corners of the neighbouring cells, so the handles move inwards.
    const Box corners = body.grown(Point{1, 1} * ((side == Side::Both ? -5 : 2) * pixel));
    const Box room = bounds.grown(Point{-1, -1} * (marks::handleRadius * pixel));
    return {keptWithin(marks::turnHandleOf(body, poseOf(figure).rotation, pixel), room),
            keptWithin({corners.high.x, corners.low.y}, room), keptWithin({corners.low.x, corners.high.y}, room)};
}

std::array<Point, 4> SketchLayout::cornersOf(const Clause& area) const {
    const Box box = boxOf(area);
    return {sketch.toStage(box.low), sketch.toStage({box.high.x, box.low.y}), sketch.toStage(box.high),
            sketch.toStage({box.low.x, box.high.y})};
}

std::vector<const Clause*> SketchLayout::badgedAreas() const {
    std::vector<const Clause*> badged = areas();
    std::erase_if(badged, [this](const Clause* area) {
        const Clause* base = sketch.branch().find(area->who());
        return base != nullptr && boxOf(*base) == boxOf(*area);
    });
    return badged;
}

Point SketchLayout::badgeOf(const Clause& area) const {
    Point corner = std::ranges::min(cornersOf(area), {}, [](Point one) { return one.x + 1.01 * one.y; });
    // Areas in one place, such as "no Wall" and "no Door", have a badge each.
    for (const Clause* earlier : badgedAreas()) {
        if (earlier->id == area.id) {
            break;
        }
        corner.x += boxOf(*earlier).low == boxOf(area).low ? 16 * pixel : 0;
    }
    return keptWithin(corner + Point{1, 1} * ((side == Side::Both ? 10 : 2) * pixel),
                      bounds.grown(Point{-8, -8} * pixel));
}

const Clause* SketchLayout::areaAt(Point point) const {
    const auto surface = [](const Clause* area) { return area->number("width") * area->number("height"); };
    const Clause* best = nullptr;
    for (const Clause* area : areas()) {
        if (boxOf(*area).contains(sketch.toFrame(point)) && (best == nullptr || surface(area) <= surface(best))) {
            best = area;
        }
    }
    return best;
}

std::vector<Point> SketchLayout::fan(Point stack, std::size_t count) const {
    const double gap = 1.15 * grid();
    const double reach = gap * static_cast<double>(count - 1) / 2;
    const double above = stack.y - 1.5 * grid() < bounds.low.y - pixel ? -grid() : grid();
    const Point centre = keptWithin({stack.x, stack.y - above}, bounds.grown({-reach - gap / 2, -grid() / 2}));
    std::vector<Point> centres;
    for (std::size_t index = 0; index < count; ++index) {
        centres.push_back({centre.x - reach + gap * static_cast<double>(index), centre.y});
    }
    return centres;
}

Point SketchLayout::snapped(Point point) const {
    return Point{std::round(point.x / grid()) + 0.0, std::round(point.y / grid()) + 0.0} * grid();
}

bool showsSomething(const Sketch& sketch, Side side) {
    const auto isSeen = [&](const Figure& one) {
        return one.fate != Figure::Fate::Stays || one.becomes != Id::None || one.after.offset != one.before.offset ||
               sketch.actionOn(one.who, kinds::turn()) != nullptr || sketch.actionOn(one.who, kinds::show()) != nullptr;
    };
    return !SketchLayout{sketch, side}.areas().empty() ||
           (side != Side::Before && std::ranges::any_of(sketch.figures(), isSeen));
}

Box extentOf(const Sketch& sketch) {
    const double grid = sketch.project().grid;
    Box cells{{-2, -1}, {2, 1}};
    const auto hold = [&](const Box& box) {
        constexpr double slack = 0.49;
        cells = {{std::min(cells.low.x, std::floor(box.low.x / grid + 1 - slack)),
                  std::min(cells.low.y, std::floor(box.low.y / grid + 1 - slack))},
                 {std::max(cells.high.x, std::ceil(box.high.x / grid - 1 + slack)),
                  std::max(cells.high.y, std::ceil(box.high.y / grid - 1 + slack))}};
    };
    for (const Side side : {Side::Before, Side::After}) {
        const SketchLayout layout{sketch, side};
        std::ranges::for_each(layout.areas(), [&](const Clause* area) { hold(boxOf(*area)); });
        std::ranges::for_each(layout.figures(), [&](const Figure& figure) { hold(layout.bodyOf(figure)); });
    }
    return Box{cells.low * grid, cells.high * grid}.grown(Point{grid, grid} * 0.5);
}

} // namespace mimica
