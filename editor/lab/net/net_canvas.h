#pragma once

#include "editor/lab/net/net_painting.h"
#include "editor/lab/net/zooming_view.h"

namespace mimica {

/// The view in which the user draws the project's net and fires its transitions.
class NetCanvas : public ZoomingView {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Select, Place, Transition, Arc, Fire };

    NetCanvas(Workspace& workspace, TokenGame& game);

    void setTool(Tool tool);
    [[nodiscard]] NetPart picked() const { return mPicked; }
    void pick(NetPart part);
    void deletePicked();
    void showAll();

Q_SIGNALS:
    void pickChanged();
    /// Gives the reason why an edit or a firing was refused, or an empty text after one that worked.
    void problemChanged(const QString& problem);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Id node;
        QPointF from;
        QPointF to;
    };

    bool edit(const QString& description, const std::function<void(Project&)>& change);
    /// Applies the current tool to `part`, or at `position` if `part` is empty.
    void use(NetPart part, QPointF position);
    void join(Id from, Id to);
    void pickNext();
    void followNet();
    [[nodiscard]] Point placeAfter(const Drag& drag) const;

    Workspace& mWorkspace;
    TokenGame& mGame;
    Tool mTool = Tool::Select;
    NetPart mPicked;
    std::optional<Drag> mDrag;
    /// The start node of an arc whose end is still to be clicked, or Id::None.
    Id mArcStart = Id::None;
};

} // namespace mimica
