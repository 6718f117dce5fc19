#pragma once

#include "editor/scene/scene_selection.h"
#include "editor/scene/scene_tool.h"

namespace mimica {

/// Holds copied characters over the stage until they are put down. Until then they replace nobody.
class PasteTool : public SceneTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::PasteTool)

public:
    /// `placements` are characters of `source`, and there is at least one. They start where they were copied from.
    PasteTool(Workspace& workspace, FrameView& view, SceneSelection& selection, ProjectPtr source,
              std::vector<Placement<Id>> placements);

    bool press(Point point, Qt::KeyboardModifiers modifiers) override;
    /// Centres the characters on the pointer. It is also called while no button is down.
    void drag(Point point, bool free) override;
    /// Puts the characters down, and selects them.
    void release() override;
    void cancel() override {}
    void paint(QPainter& painter) const override;

    void nudge(Point cells) { mOffset = offset() + cells * space().grid; }

private:
    /// The ratio of the scene's cells to the source's.
    [[nodiscard]] double scale() const { return space().grid / mSource->grid; }
    [[nodiscard]] Box span() const { return {mSpan.low * scale(), mSpan.high * scale()}; }
    [[nodiscard]] Point offset() const { return keptInside(space(), span(), mOffset); }

    SceneSelection& mSelection;
    ProjectPtr mSource;
    std::vector<Placement<Id>> mPlacements;
    /// The box round their positions in the source.
    Box mSpan;
    Point mOffset;
};

} // namespace mimica
