#pragma once

#include "editor/scene/scene_tool.h"

namespace mimica {

/// Takes the click that says where a label is to be typed.
class TextTool : public SceneTool {
public:
    TextTool(Workspace& workspace, FrameView& view, std::function<void(Point)> typeAt)
        : SceneTool(workspace, view), mTypeAt(std::move(typeAt)) {}

    bool press(Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        workspace().rewindToEdit();
        mPoint = point;
        return true;
    }
    void drag(Point /*point*/, bool /*free*/) override {}
    void release() override { mTypeAt(mPoint); }
    void cancel() override {}
    void paint(QPainter& /*painter*/) const override {}

private:
    std::function<void(Point)> mTypeAt;
    Point mPoint;
};

} // namespace mimica
