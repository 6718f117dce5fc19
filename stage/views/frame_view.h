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

    /// Shows a frame. `program` is kept because it owns the frame's pictures. If there are `cameras`, their composed
    /// picture is shown instead of the view from the frame's own camera.
    void present(ProgramPtr program, StageFrame frame, std::vector<Camera> cameras = {});
    [[nodiscard]] bool looksThroughCameras() const { return !mCameras.empty(); }
    /// Returns the place on the stage that a point of the viewport shows, through whichever camera covers that point.
    [[nodiscard]] std::optional<Point> placeAt(QPointF viewportPosition) const;
    [[nodiscard]] const StageFrame& frame() const { return mFrame; }
    /// Returns the next character by id, wrapping round, for selecting with the keyboard. Scenery counts only if no
    /// character has a rule. Returns 0 on an empty stage.
    [[nodiscard]] AgentId actorAfter(AgentId agent) const;

    void setGridShown(bool shown);
    void zoomBy(double factor);
    void zoomToFit();

    /// These two convert between the viewport's and the frame's coordinates.
    [[nodiscard]] Point toStage(QPointF viewportPosition) const;
    [[nodiscard]] QPoint fromStage(Point point) const { return mapFromScene(toQt(point)); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void fit();
    /// Returns the part of the viewport that the cameras' composed picture fills.
    [[nodiscard]] QRect screenArea() const;

    ProgramPtr mProgram;
    StageFrame mFrame;
    std::vector<Camera> mCameras;
    QGraphicsItem* mCharacters;
    bool mGridShown = true;
    bool mFitted = true;
};

} // namespace mimica
