#pragma once

#include "editor/core/workspace/workspace.h"
#include "stage/views/frame_view.h"

#include <QCoreApplication>

namespace mimica {

/// Handles the left mouse button on the stage. A gesture is only previewed until the release commits it as one undo
/// step.
class SceneTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::SceneTool)

public:
    /// A preview of more characters than this shows only their area, so that it keeps up with the pointer.
    static constexpr std::size_t mostPreviewed = 2000;

    SceneTool(Workspace& workspace, FrameView& view) : mWorkspace(workspace), mView(view) {}
    SceneTool(const SceneTool&) = delete;
    SceneTool& operator=(const SceneTool&) = delete;
    virtual ~SceneTool() = default;

    /// Returns whether a gesture has begun.
    virtual bool press(Point point, Qt::KeyboardModifiers modifiers) = 0;
    /// `free` switches snapping off.
    virtual void drag(Point point, bool free) = 0;
    virtual void release() = 0;
    /// Abandons the gesture without editing the scene.
    virtual void cancel() = 0;
    virtual void paint(QPainter& painter) const = 0;

protected:
    [[nodiscard]] Workspace& workspace() const { return mWorkspace; }
    [[nodiscard]] FrameView& view() const { return mView; }
    [[nodiscard]] const Space& space() const { return mView.frame().space; }

    /// Marks areas that are selected, or about to be filled.
    static void tint(QPainter& painter, const QList<QRectF>& areas);
    /// Dims areas whose characters are about to go.
    void dim(QPainter& painter, const QList<QRectF>& areas) const;
    /// Draws a character of a project as it would be at an offset from its place.
    static void preview(QPainter& painter, const Project& project, const Placement<Id>& placement, Point offset);

private:
    Workspace& mWorkspace;
    FrameView& mView;
};

} // namespace mimica
