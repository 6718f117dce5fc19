#pragma once

#include "stage/render/lenses.h"
#include "stage/views/frame_view.h"
#include "stage/views/keyboard.h"
#include "stage/views/state_interpolator.h"

class QLabel;

namespace mimica {

class KeyPad;

/// Shows a run as it happens, with its displayed values and its outcome, and on a touch screen its keys. Keys and
/// clicks are passed to the run.
class StageView : public FrameView {
    Q_OBJECT

public:
    /// `run` must outlive the view.
    explicit StageView(Run& run, QWidget* parent = nullptr);

    /// Switches to a preset viewpoint. In first person, a subject of 0 means the agent that likelySubject() picks.
    void watch(Viewpoint viewpoint, AgentId subject = 0) { watch(CameraChoice{viewpoint}, subject); }
    /// Chooses the cameras to look through. A new view uses the cameras on the stage, or third person while there are
    /// none.
    void watch(const CameraChoice& cameraChoice, AgentId subject = 0);
    /// The character that the first-person view follows, or 0.
    [[nodiscard]] AgentId subject() const { return mCamera.subject; }
    [[nodiscard]] const CameraChoice& cameraChoice() const { return mCameraChoice; }
    /// Sets whether the view draws interpolated frames between steps.
    void setSmooth(bool smooth) { mInterpolator.setEnabled(smooth); }
    [[nodiscard]] const Camera& camera() const { return mCamera; }

protected:
    [[nodiscard]] Run& run() const { return mRun; }
    /// Makes the view show every character from above until the run begins, including cameras and characters that come
    /// on later.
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
    void showKeys();
    void placeLabels();

    Run& mRun;
    Keyboard mKeyboard{mRun, *this};
    StateInterpolator mInterpolator;
    CameraChoice mCameraChoice;
    bool mArranges = false;
    Camera mCamera;
    QLabel* mValues;
    QLabel* mOutcome;
    KeyPad* mKeyPad;
    /// The program whose keys mKeyPad has.
    std::weak_ptr<const Program> mKeyed;
};

} // namespace mimica
