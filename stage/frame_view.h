#pragma once

#include "stage/stage_frame.h"

#include <QGraphicsView>

namespace mimica {

/// Shows a StageFrame, fitted to the window or zoomed. One item paints all characters: an item for each
/// would take five times as long.
class FrameView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FrameView(QWidget* parent = nullptr);

    /// `program` owns the frame's pictures.
    void present(ProgramPtr program, StageFrame frame);
    [[nodiscard]] const StageFrame& frame() const { return mFrame; }
    /// For choosing without a mouse: the next character by id, round and round. Scenery counts only where nobody
    /// has a rule. 0 on an empty stage.
    [[nodiscard]] AgentId actorAfter(AgentId agent) const;

    void setGridShown(bool shown);
    void zoomBy(double factor);
    void zoomToFit();

    /// Between the viewport and the frame's coordinates.
    [[nodiscard]] Point toStage(QPointF viewportPosition) const;
    [[nodiscard]] QPoint fromStage(Point point) const { return mapFromScene(toQt(point)); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void fit();

    ProgramPtr mProgram;
    StageFrame mFrame;
    QGraphicsItem* mCharacters;
    bool mGridShown = true;
    bool mFitted = true;
};

} // namespace mimica
