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
    /// Returns the stage's characters at a point, frontmost first.
    using Bystanders = std::function<std::vector<SelectableFigure>(Point)>;

    SketchSurface(Workspace& workspace, Sketch sketch, Side side, QWidget* host, Bystanders bystanders = {});

    [[nodiscard]] const Sketch& sketch() const { return mSketch; }
    /// Replaces the sketch, without emitting changed() or edited().
    void setSketch(Sketch sketch);
    /// Applies an edit as a gesture would: in a demonstration it is completed with guesses, and then the same signals
    /// are emitted.
    void apply(const Change& change);
    /// From now on, the sketch is of just what should happen once, and not of a rule. So nothing is added to it, and
    /// whoever is dragged in is made.
    void takeLiterally() { mIsLiteral = true; }
    /// Goes back to an earlier version of the sketch, without any guess.
    void revertTo(const Sketch& earlier);
    /// `pixel` is a screen pixel's length in stage units. Characters may be moved only within `reach`.
    void setViewport(double pixel, const Box& visible, const Box& reach);
    void select(std::optional<Id> who);
    /// The area condition that stands for an agent of the stage in the rule, or Id::None if the agent is a bystander.
    [[nodiscard]] Id areaOf(std::uint64_t agent) const;

    /// The frontmost bystander that the actor has been moved onto.
    [[nodiscard]] std::optional<Figure> covered() const;

    void paint(QPainter& painter, bool editable) const;
    void press(Point point, const QMouseEvent& event);
    void move(Point point, const QMouseEvent& event);
    void release();
    /// Handles a class that was dragged from the Cast and dropped at `point`.
    void drop(Id type, Point point);
    /// Arrows move the selected character, R turns it, Delete removes it, M opens its menu, and Space selects the
    /// next. Returns whether the key was one of these.
    bool pressKey(const QKeyEvent& event);

Q_SIGNALS:
    /// The sketch has changed, perhaps in the middle of a drag.
    void changed();
    /// A complete gesture has changed the sketch.
    void edited();
    void needsRepaint();

private:
    /// What the current mouse press will do: `click` is called on release if the pointer has stayed put, and otherwise
    /// `drag` is called on each move.
    struct Gesture {
        std::function<void()> click;
        /// Each call starts from the sketch as it was at the press. The flag switches snapping off.
        std::function<void(Point, bool)> drag;
    };

    [[nodiscard]] SketchLayout layout() const { return {mSketch, mSide, mPixel, mVisible, mSide == Side::Both}; }
    [[nodiscard]] std::optional<Figure> selected() const;
    [[nodiscard]] std::vector<SelectableFigure> targetsAt(Point point) const;

    [[nodiscard]] Gesture gestureAt(Point point);
    [[nodiscard]] std::optional<Gesture> onHandles(Point point);
    [[nodiscard]] std::optional<Gesture> onBadges(Point point);
    [[nodiscard]] std::optional<Gesture> onGrips(Point point);
    [[nodiscard]] Gesture onTarget(const SelectableFigure& target, Point point);
    [[nodiscard]] Gesture onArea(const Clause& area, Point point);
    [[nodiscard]] Gesture onGround(Point point);

    /// Adds a bystander to the rule, and returns its id there. For a figure of the rule, it just returns the id.
    Id join(const SelectableFigure& target);
    /// Finishes an edit of a demonstration: it guesses, and lets new areas stand for the bystanders that are in them.
    void complete(const Sketch& before);
    [[nodiscard]] Point placed(Point point, bool free) const;
    void openMenu(Id who);

    Workspace& mWorkspace;
    Sketch mSketch;
    Side mSide;
    QWidget* mHost;
    Bystanders mBystanders;
    /// For each agent, every area that has ever stood for it in the rule, since an undo can bring one back.
    std::multimap<std::uint64_t, Id> mJoined;
    double mPixel = 1;
    Box mVisible;
    Box mReach;
    std::optional<Id> mSelected;
    std::vector<SelectableFigure> mFan;
    Point mFanStack;

    Gesture mGesture;
    std::optional<Sketch> mAtPress;
    Point mPressPoint;
    QPoint mPressOnScreen;
    bool mDragging = false;
    bool mIsLiteral = false;
};

} // namespace mimica
