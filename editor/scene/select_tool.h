#pragma once

#include "editor/scene/scene_tool.h"

namespace mimica {

/// Selects a character, and moves or turns it. During a run it only selects.
class SelectTool : public SceneTool {
    Q_DECLARE_TR_FUNCTIONS(mimica::SelectTool)

public:
    using SceneTool::SceneTool;

    bool press(Point point) override;
    void drag(Point point, bool free) override;
    void release() override;
    void cancel() override { mDraft.reset(); }
    void paint(QPainter& painter) const override;

private:
    enum class Grip : std::uint8_t { Body, TurnHandle };

    [[nodiscard]] std::optional<StageFrame::Character> selected() const;
    [[nodiscard]] double pixel() const { return 1 / view().transform().m11(); }
    /// Selects the next one down where several characters are stacked.
    void selectBeneath();

    Grip mGrip = Grip::Body;
    Point mPressPoint;
    bool mWasSelected = false;
    bool mDragged = false;
    /// The selected placement as the current drag has moved or turned it.
    std::optional<Placement<Id>> mDraft;
};

} // namespace mimica
