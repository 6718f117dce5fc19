#pragma once

#include "editor/behaviour/teach/demonstration.h"
#include "editor/behaviour/teach/trial.h"
#include "stage/views/frame_view.h"

#include <QTimer>

namespace mimica {

class Workspace;

class SketchSurface;

/// The dimmed stage of a demonstration. Only what is part of the rule is bright.
class TeachView : public FrameView {
    Q_OBJECT

public:
    /// `demonstration` must outlive the view.
    explicit TeachView(Workspace& workspace, const Demonstration& demonstration, QWidget* parent = nullptr);

    [[nodiscard]] SketchSurface& surface() const { return *mSurface; }
    /// Marks, with a red arrow, the offset to which the actor went when it should not have.
    void markMistake(Point offset) { mMistake = offset; }
    /// Plays the trial's steps, and then shows the demonstration again.
    void replay(Trial trial);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] std::vector<SelectableFigure> bystandersAt(Point offset) const;
    [[nodiscard]] Point offsetAt(QPointF position) const { return toStage(position) - mOrigin; }
    void showBystanders();
    void advanceReplay();
    void updateViewport();

    const Demonstration& mDemonstration;
    Point mOrigin;
    Point mMistake;
    StageFrame mEverybody;
    SketchSurface* mSurface;
    std::optional<Trial> mTrial;
    std::size_t mStepsShown = 0;
    QTimer mReplay;
};

} // namespace mimica
