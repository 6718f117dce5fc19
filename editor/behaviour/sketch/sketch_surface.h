#pragma once

#include "editor/behaviour/sketch/sketch_layout.h"
#include "editor/behaviour/sketch/sketch_menus.h"

#include <QObject>
#include <QPoint>

class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace mimica {

/// Turns pointing and dragging into edits of a sketch, for a card's pictures and for Teach alike. Its host widget
/// gives it points as sketch_layout.h describes them.
class SketchSurface : public QObject {
    Q_OBJECT

public:
    /// The characters of the stage that are at a point, front first.
    using Bystanders = std::function<std::vector<Target>(Point)>;

    SketchSurface(Workspace& workspace, Sketch sketch, Side side, QWidget* host, Bystanders bystanders = {});

    [[nodiscard]] const Sketch& sketch() const { return mSketch; }
    /// Shows another sketch, without a signal.
    void setSketch(Sketch sketch);
    /// Makes an edit as if the user had.
    void apply(const Change& change);
    /// `reach` is where things may be put.
    void setViewport(double pixel, const Box& visible, const Box& reach);
    void select(std::optional<Id> who);
    /// The area by which an agent of the stage is in the rule; none for a bystander.
    [[nodiscard]] Id areaOf(std::uint64_t agent) const;

    void paint(QPainter& painter, bool editable) const;
    void press(Point point, const QMouseEvent& event);
    void move(Point point, const QMouseEvent& event);
    void release();
    /// A class from the Cast.
    void drop(Id type, Point point);
    /// Arrows move the selected character, R turns it, Delete removes it, M opens its menu, and Space selects the
    /// next. Returns whether the key was one of these.
    bool pressKey(const QKeyEvent& event);

Q_SIGNALS:
    /// The sketch is different, perhaps in the middle of a drag.
    void changed();
    /// A whole gesture has changed it.
    void edited();
    void needsRepaint();

private:
    /// What the pressed button will do: `click` where the pointer stays, else `drag` wherever it goes.
    struct Gesture {
        std::function<void()> click;
        /// Each call starts from the sketch as it was at the press. The flag says not to snap.
        std::function<void(Point, bool)> drag;
    };

    [[nodiscard]] SketchLayout layout() const { return {mSketch, mSide, mPixel, mVisible}; }
    [[nodiscard]] std::optional<Figure> selected() const;
    [[nodiscard]] std::vector<Target> targetsAt(Point point) const;

    [[nodiscard]] Gesture gestureAt(Point point);
    [[nodiscard]] std::optional<Gesture> onHandles(Point point);
    [[nodiscard]] std::optional<Gesture> onBadges(Point point);
    [[nodiscard]] std::optional<Gesture> onGrips(Point point);
    [[nodiscard]] Gesture onTarget(const Target& target, Point point);
    [[nodiscard]] Gesture onArea(const Clause& area, Point point);
    [[nodiscard]] Gesture onGround(Point point);

    /// Makes a bystander part of the rule. Returns who it is there.
    Id join(const Target& target);
    [[nodiscard]] Point placed(Point point, bool free) const;
    void openMenu(Id who);

    Workspace& mWorkspace;
    Sketch mSketch;
    Side mSide;
    QWidget* mHost;
    Bystanders mBystanders;
    /// Every area by which an agent has ever been in the rule, since an undo can bring one back.
    std::multimap<std::uint64_t, Id> mJoined;
    double mPixel = 1;
    Box mVisible;
    Box mReach;
    std::optional<Id> mSelected;
    std::vector<Target> mFan;
    Point mFanStack;

    Gesture mGesture;
    std::optional<Sketch> mAtPress;
    Point mPressPoint;
    QPoint mPressOnScreen;
    bool mDragging = false;
};

} // namespace mimica
