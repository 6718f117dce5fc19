#pragma once

#include "stage/render/stage_frame.h"

#include <QGraphicsView>

namespace mimica {

/// Shows a StageFrame, fitted to the window or zoomed. One item paints all characters: an item for each
/// would take five times as long.
class FrameView : public QGraphicsView {
    Q_OBJECT

public:
    explicit FrameView(QWidget* parent = nullptr);

    /// `program` owns the frame's pictures. With any cameras, it shows their picture in place of the frame's own.
    void present(ProgramPtr program, StageFrame frame, std::vector<Camera> cameras = {});
    [[nodiscard]] bool looksThroughCameras() const { return !mCameras.empty(); }
    /// The place on the stage that a point of the viewport shows, through whichever camera.
    [[nodiscard]] std::optional<Point> placeAt(QPointF viewportPosition) const;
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
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void fit();
    /// Where the cameras' picture goes.
    [[nodiscard]] QRect screenArea() const;

    ProgramPtr mProgram;
    StageFrame mFrame;
    std::vector<Camera> mCameras;
    QGraphicsItem* mCharacters;
    bool mGridShown = true;
    bool mFitted = true;
};

} // namespace mimica
