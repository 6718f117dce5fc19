#pragma once

#include "stage/render/lenses.h"
#include "stage/views/frame_view.h"
#include "stage/views/keyboard.h"
#include "stage/views/smoother.h"

class QLabel;

namespace mimica {

/// A run as it happens, with its shown values and its outcome. Keys and clicks go to the run.
class StageView : public FrameView {
    Q_OBJECT

public:
    /// `run` must outlive the view.
    explicit StageView(Run& run, QWidget* parent = nullptr);

    /// In first person, a subject of 0 means whoever is the likely one.
    void watch(Viewpoint viewpoint, AgentId subject = 0) { watch(Vantage{viewpoint}, subject); }
    /// A view starts with the cameras that are on the stage, and in third person while there are none.
    void watch(const Vantage& vantage, AgentId subject = 0);
    [[nodiscard]] const Vantage& vantage() const { return mVantage; }
    /// Whether it draws between steps.
    void setSmooth(bool smooth) { mSmoother.setEnabled(smooth); }
    [[nodiscard]] const Camera& camera() const { return mCamera; }

protected:
    [[nodiscard]] Run& run() const { return mRun; }
    /// Makes it show everybody from above until the run begins, cameras and those in the wings too.
    void showArrangement();

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showValues();
    void showOutcome();
    void placeLabels();

    Run& mRun;
    Keyboard mKeyboard{mRun, *this};
    Smoother mSmoother;
    Vantage mVantage;
    bool mArranges = false;
    Camera mCamera;
    QLabel* mValues;
    QLabel* mOutcome;
};

} // namespace mimica
