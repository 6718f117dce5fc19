#pragma once

#include "stage/frame_view.h"
#include "stage/run.h"

class QLabel;

namespace mimica {

/// A run as it happens, with its shown values and its outcome. While it has the focus, keys go to the run.
class StageView : public FrameView {
    Q_OBJECT

public:
    /// `run` must outlive the view.
    explicit StageView(Run& run, QWidget* parent = nullptr);

    /// In first person, a subject of 0 means whoever is the likely one.
    void watch(Viewpoint viewpoint, AgentId subject = 0);
    [[nodiscard]] const Camera& camera() const { return mCamera; }

protected:
    [[nodiscard]] Run& run() const { return mRun; }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showValues();
    void showOutcome();
    void placeLabels();

    Run& mRun;
    Camera mCamera;
    QLabel* mValues;
    QLabel* mOutcome;
};

} // namespace mimica
