#pragma once

#include "editor/core/workspace/workspace.h"

#include <QList>
#include <QRectF>

namespace mimica {

/// Returns `offset`, shortened by whole cells where it would take a point of `area` out of a scene. If the area is
/// larger than the scene, its top left part is kept inside.
[[nodiscard]] Point keptInside(const Space& space, const Box& area, Point offset);
/// The smallest box that holds the positions of some characters. There must be at least one.
[[nodiscard]] Box spanOf(const std::vector<Placement<Id>>& placements);

/// The placed characters that are selected on the stage. The workspace's selected character is one of them, and the
/// others are dropped when that changes or a run begins.
class SceneSelection : public QObject {
    Q_OBJECT

public:
    explicit SceneSelection(Workspace& workspace);

    /// Their ids before a run begins, in rising order.
    [[nodiscard]] const std::vector<AgentId>& agents() const { return mAgents; }
    [[nodiscard]] bool isEmpty() const { return mAgents.empty(); }
    [[nodiscard]] bool contains(AgentId agent) const { return std::ranges::binary_search(mAgents, agent); }
    /// Their bodies, in the same order, and the box round all of those.
    [[nodiscard]] const QList<QRectF>& bodies() const { return mBodies; }
    [[nodiscard]] QRectF outline() const { return mOutline; }
    [[nodiscard]] bool isAt(Point point) const;
    [[nodiscard]] std::vector<Placement<Id>> placements() const;

    void select(std::vector<AgentId> agents);
    void selectAll();
    /// Adds those whose bodies reach into an area.
    void addWithin(const QRectF& area);
    void toggle(AgentId agent);

    // Each of these is one undo step.
    void moveBy(Point offset);
    /// Turns each by a quarter.
    void turn();
    void turnTo(double rotation);
    void remove();

Q_SIGNALS:
    void changed();

private:
    /// Selects just the workspace's character.
    void follow();
    void measure();
    void changeEach(const QString& description, const std::function<void(Placement<Id>&)>& change);

    Workspace& mWorkspace;
    std::vector<AgentId> mAgents;
    QList<QRectF> mBodies;
    QRectF mOutline;
    /// How many characters the scene had when they were selected. With another number, ids have shifted.
    std::size_t mPlaced = 0;
};

} // namespace mimica
