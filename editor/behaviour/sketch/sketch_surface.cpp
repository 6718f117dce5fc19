#include "editor/behaviour/sketch/sketch_surface.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/guesses.h"
#include "editor/behaviour/sketch/sketch_painting.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/marks.h"
#include "stage/render/sprite.h"
#include "stage/views/keyboard.h"
#include "stage/views/touch_input.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

/// How many screen pixels the pointer may move before a click becomes a drag.
constexpr int slip = 6;

bool isWithin(Point centre, Point pointer, double distance) {
    return QLineF(toQt(centre), toQt(pointer)).length() <= distance;
}

} // namespace

SketchSurface::SketchSurface(Workspace& workspace, Sketch sketch, Side side, QWidget* host, Bystanders bystanders)
    : QObject(host), mWorkspace(workspace), mSketch(std::move(sketch)), mSide(side), mHost(host),
      mBystanders(std::move(bystanders)) {}

void SketchSurface::setSketch(Sketch sketch) {
    mSketch = std::move(sketch);
    mAtPress.reset();
    mFan.clear();
    Q_EMIT needsRepaint();
}

void SketchSurface::apply(const Change& change) {
    const Sketch before = mSketch;
    change(mSketch);
    complete(before);
    revertTo(Sketch(mSketch));
}

void SketchSurface::revertTo(const Sketch& earlier) {
    mSketch.revertTo(earlier);
    Q_EMIT changed();
    Q_EMIT needsRepaint();
    Q_EMIT edited();
}

void SketchSurface::complete(const Sketch& before) {
    if (mSide != Side::Both) {
        return;
    }
    (mIsLiteral ? guessPace : guess)(mSketch, before);
    for (const Figure& figure : mSketch.figures()) {
        const auto isIt = [&](const auto& joined) { return joined.second == figure.who; };
        if (figure.who == Id::None || figure.fate == Figure::Fate::Created || std::ranges::any_of(mJoined, isIt)) {
            continue;
        }
        for (const SelectableFigure& one : targetsAt(figure.before.offset)) {
            if (one.bystander != 0 && one.figure.type == figure.type) {
                mJoined.emplace(one.bystander, figure.who);
                break;
            }
        }
    }
}

std::optional<Figure> SketchSurface::covered() const {
    const Point destination = mSketch.figures().front().after.offset;
    for (const SelectableFigure& one :
         destination == Point{} ? std::vector<SelectableFigure>() : targetsAt(destination)) {
        if (one.bystander != 0) {
            return one.figure;
        }
    }
    return std::nullopt;
}

void SketchSurface::setViewport(double pixel, const Box& visible, const Box& reach) {
    mPixel = pixel;
    mVisible = visible;
    mReach = reach;
}

void SketchSurface::select(std::optional<Id> who) {
    mSelected = who;
    mFan.clear();
    Q_EMIT needsRepaint();
}

Id SketchSurface::areaOf(std::uint64_t agent) const {
    for (auto [joined, last] = mJoined.equal_range(agent); joined != last; ++joined) {
        if (mSketch.branch().find(joined->second) != nullptr) {
            return joined->second;
        }
    }
    return Id::None;
}

void SketchSurface::paint(QPainter& painter, bool editable) const {
    paintSketch(painter, layout(), editable);
    if (!mFan.empty()) {
        paintFan(painter, layout(), mFanStack, mFan);
    } else if (const std::optional<Figure> figure = selected()) {
        paintHandles(painter, layout(), *figure);
    }
}

void SketchSurface::press(Point point, const QMouseEvent& event) {
    mPressOnScreen = event.globalPosition().toPoint();
    if (event.button() == Qt::LeftButton) {
        mAtPress = mSketch;
        mPressPoint = point;
        mDragging = false;
        mGesture = gestureAt(point);
        mFan.clear();
    } else if (event.button() == Qt::RightButton && !mAtPress) {
        if (const std::vector<SelectableFigure> targets = targetsAt(point);
            !targets.empty() && targets.front().bystander == 0) {
            openMenu(targets.front().figure.who);
        } else if (const Clause* area = layout().areaAt(point)) {
            openMenu(area->id);
        }
    }
}

void SketchSurface::move(Point point, const QMouseEvent& event) {
    if (!mAtPress || !mGesture.drag || (!mDragging && isWithin(mPressPoint, point, slip * mPixel))) {
        return;
    }
    mDragging = true;
    mSketch = *mAtPress;
    mGesture.drag(point, event.modifiers().testFlag(Qt::ShiftModifier));
    Q_EMIT changed();
    Q_EMIT needsRepaint();
}

void SketchSurface::release() {
    const std::optional<Sketch> before = std::exchange(mAtPress, std::nullopt);
    const Gesture gesture = std::exchange(mGesture, {});
    if (!before) {
        return;
    }
    if (!mDragging && gesture.click) {
        gesture.click();
    }
    Q_EMIT needsRepaint();
    if (mSketch.branch() != before->branch()) {
        complete(*before);
        Q_EMIT changed();
        Q_EMIT edited();
    }
}

void SketchSurface::drop(Id type, Point point) {
    apply([&](Sketch& sketch) {
        if (const Clause* area = layout().areaAt(point)) {
            sketch.setClass(area->id, type);
        } else if (mSide == Side::Before) {
            sketch.require(type, placed(point, false));
        } else {
            mSelected = sketch.dragIn(type, placed(point, false), mIsLiteral || isMeantAsNew(sketch, type));
        }
    });
}

bool SketchSurface::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Space && mSide != Side::Before) {
        const std::vector<Figure> figures = mSketch.figures();
        const auto now = std::ranges::find(figures, mSelected, &Figure::who);
        select((now == figures.end() || now + 1 == figures.end() ? figures.front() : now[1]).who);
        return true;
    }
    const std::optional<Figure> figure = selected();
    if (!figure || mAtPress) {
        return false;
    }
    const bool stays = figure->fate != Figure::Fate::Removed;
    if (const std::optional<Point> way = arrowOf(event)) {
        if (const Point place = figure->after.offset + *way * layout().grid(); stays && mReach.contains(place)) {
            apply([&](Sketch& sketch) { sketch.moveTo(figure->who, place); });
        }
    } else if (event.key() == Qt::Key_R && stays) {
        const double by = event.modifiers().testFlag(Qt::ShiftModifier) ? -90 : 90;
        apply([&](Sketch& sketch) { sketch.turnTo(figure->who, figure->after.rotation + by); });
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        apply([&](Sketch& sketch) { sketch.remove(figure->who); });
    } else if (event.key() == Qt::Key_M || event.key() == Qt::Key_Menu) {
        mPressOnScreen = mHost->mapToGlobal(mHost->rect().center());
        openMenu(figure->who);
    } else {
        return false;
    }
    return true;
}

std::optional<Figure> SketchSurface::selected() const {
    return mSelected && mSide != Side::Before ? mSketch.figure(*mSelected) : std::nullopt;
}

std::vector<SelectableFigure> SketchSurface::targetsAt(Point point) const {
    std::vector<SelectableFigure> targets;
    for (const Figure& figure : layout().figures()) {
        if (layout().bodyOf(figure).contains(point)) {
            targets.insert(targets.begin(), {figure});
        }
    }
    std::ranges::stable_partition(targets, [&](const SelectableFigure& one) {
        return one.figure.who == mSelected && one.figure.fate != Figure::Fate::Removed;
    });
    if (mBystanders) {
        std::ranges::copy_if(mBystanders(point), std::back_inserter(targets),
                             [&](const SelectableFigure& one) { return areaOf(one.bystander) == Id::None; });
    }
    return targets;
}

SketchSurface::Gesture SketchSurface::gestureAt(Point point) {
    if (!mFan.empty()) {
        const std::vector<Point> centres = layout().fan(mFanStack, mFan.size());
        for (std::size_t index = 0; index < centres.size(); ++index) {
            if (Box::around(centres[index], Point{1, 1} * layout().grid()).contains(point)) {
                return onTarget(mFan[index], layout().poseOf(mFan[index].figure).offset);
            }
        }
        return {};
    }
    for (const auto mark : {&SketchSurface::onBadges, &SketchSurface::onHandles, &SketchSurface::onGrips}) {
        if (std::optional<Gesture> gesture = (this->*mark)(point)) {
            return *gesture;
        }
    }
    if (const std::vector<SelectableFigure> targets = targetsAt(point); !targets.empty()) {
        Gesture gesture = onTarget(targets.front(), point);
        if (targets.size() > 1) {
            gesture.click = [this, targets] {
                mFan = targets;
                mFanStack = layout().poseOf(targets.front().figure).offset;
            };
        }
        return gesture;
    }
    const Clause* area = layout().areaAt(point);
    return area != nullptr ? onArea(*area, point) : onGround(point);
}

std::optional<SketchSurface::Gesture> SketchSurface::onHandles(Point point) {
    const std::optional<Figure> figure = selected();
    if (!figure) {
        return std::nullopt;
    }
    const Handles handles = layout().handlesOf(*figure);
    const Id who = figure->who;
    const Pose pose = figure->after;
    const Clause* removal = mSketch.actionOn(who, kinds::remove());
    if (marks::hitsHandle(handles.more, point, mPixel)) {
        return Gesture{[this, who] { openMenu(who); }};
    }
    if (marks::hitsHandle(handles.remove, point, mPixel)) {
        return removal == nullptr ? Gesture{[this, who] { mSketch.remove(who); }}
                                  : Gesture{[this, id = removal->id] { mSketch.drop(id); }};
    }
    if (removal == nullptr && marks::hitsHandle(handles.turn, point, mPixel)) {
        return Gesture{[this, who, pose] { mSketch.turnTo(who, pose.rotation + 90); },
                       [this, who, pose](Point to, bool free) {
                           mSketch.turnTo(who, marks::rotationToward(pose.offset, to, free));
                       }};
    }
    return std::nullopt;
}

std::optional<SketchSurface::Gesture> SketchSurface::onBadges(Point point) {
    for (const Clause* area : layout().badgedAreas()) {
        if (isWithin(layout().badgeOf(*area), point, 8 * mPixel)) {
            return Gesture{[this, id = area->id] { mSketch.negate(id); }};
        }
    }
    return std::nullopt;
}

std::optional<SketchSurface::Gesture> SketchSurface::onGrips(Point point) {
    for (const Clause* area : layout().areas()) {
        if (area->text("range") == "area" &&
            isWithin(layout().gripOf(*area), point, (TouchInput::isFingerInUse() ? 14 : 7) * mPixel)) {
            return Gesture{.drag = [this, id = area->id, low = boxOf(*area).low](Point to, bool free) {
                const double step = free ? 1 : layout().grid();
                const Point reach = mSketch.toFrame(to) - low;
                const Point steps{std::max(1.0, std::round(reach.x / step)), std::max(1.0, std::round(reach.y / step))};
                mSketch.placeArea(id, {low, low + steps * step});
            }};
        }
    }
    return std::nullopt;
}

SketchSurface::Gesture SketchSurface::onTarget(const SelectableFigure& target, Point point) {
    const Id who = target.figure.who;
    if (mSide == Side::Before) {
        return who == Id::None ? Gesture{[this] { openMenu(Id::None); }} : onArea(*mSketch.branch().find(who), point);
    }
    Gesture gesture{[this, target] { mSelected = join(target); }};
    if (target.figure.fate != Figure::Fate::Removed) {
        gesture.drag = [this, target, grip = point - target.figure.after.offset](Point to, bool free) {
            // Snap to whole cells from the starting position, so that a character between cells can move by exactly one
            // cell.
            const Point start = target.figure.before.offset;
            const Point place = free ? placed(to - grip, true) : start + layout().snapped(to - grip - start);
            mSelected = join(target);
            mSketch.moveTo(*mSelected, mReach.contains(place) ? place : target.figure.after.offset);
        };
    }
    return gesture;
}

SketchSurface::Gesture SketchSurface::onArea(const Clause& area, Point point) {
    return {[this, id = area.id] { openMenu(id); },
            [this, id = area.id, box = boxOf(area), point](Point to, bool free) {
                const Point by = mSketch.toFrame(placed(to - point, free));
                mSketch.placeArea(id, {box.low + by, box.high + by});
            }};
}

SketchSurface::Gesture SketchSurface::onGround(Point point) {
    if (mSide == Side::After || !mReach.contains(point)) {
        return {[this] { mSelected.reset(); }};
    }
    const Point cell = placed(point, false);
    return {[this, cell] { mSketch.requireNobody(cell); },
            [this, from = mSketch.toFrame(cell)](Point to, bool free) {
                const Point other = mSketch.toFrame(placed(to, free));
                const Box centres{{std::min(from.x, other.x), std::min(from.y, other.y)},
                                  {std::max(from.x, other.x), std::max(from.y, other.y)}};
                mSketch.placeArea(mSketch.requireNobody({}), centres.grown(Point{0.5, 0.5} * layout().grid()));
            }};
}

Id SketchSurface::join(const SelectableFigure& target) {
    if (target.bystander == 0) {
        return target.figure.who;
    }
    return mJoined.emplace(target.bystander, mSketch.include(target.figure.type, target.figure.before))->second;
}

Point SketchSurface::placed(Point point, bool free) const {
    return free ? Point{std::round(point.x), std::round(point.y)} : layout().snapped(point);
}

void SketchSurface::openMenu(Id who) {
    const SketchMenus menus(mWorkspace, mSketch, mHost, [this](const Change& change) { apply(change); });
    QMenu* menu = controls::menu(mHost);
    const std::optional<Figure> figure = mSketch.figure(who);
    if (figure && mSide != Side::Before) {
        menus.addFigureActions(*menu, *figure);
        menu->addSeparator();
    }
    if (mSide != Side::After && who == Id::None) {
        menus.addTests(*menu, who);
    } else if (mSide != Side::After && mSketch.branch().find(who)->isSearch()) {
        menus.addAreaChoices(*menu, who);
    }
    if (!menu->isEmpty()) {
        menu->popup(mPressOnScreen);
    }
}

} // namespace mimica
