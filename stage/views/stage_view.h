#pragma once

#include "stage/render/lenses.h"
#include "stage/views/frame_view.h"
#include "stage/views/keyboard.h"
#include "stage/views/state_interpolator.h"

class QLabel;

namespace mimica {

class KeyPad;
class QuestionBox;
class ValuesStrip;

/// Shows a run as it happens, with its displayed values and its outcome, and on a touch screen its keys. Keys, the
/// pointer and answers are passed to the run.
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

    /// Follows the pointer here, so that a subclass that handles the mouse for its own ends need not.
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    /// Fills the strip of values, and returns its height.
    int showValues();
    void showOutcome();
    void showKeys();
    void placeLabels();
    /// Tells the run where the pointer is. That place also changes when the view scrolls under it.
    void reportPointer();

    Run& mRun;
    Keyboard mKeyboard{mRun, *this};
    StateInterpolator mInterpolator;
    CameraChoice mCameraChoice;
    bool mArranges = false;
    Camera mCamera;
    CameraTracker mTracker;
    ValuesStrip* mValues;
    QLabel* mOutcome;
    KeyPad* mKeyPad;
    QuestionBox* mQuestion;
    /// Where the pointer last was in the viewport, and the place on the stage that the run was told.
    std::optional<QPointF> mPointer;
    std::optional<Point> mReported;
    /// The program whose keys mKeyPad has.
    std::weak_ptr<const Program> mKeyed;
};

} // namespace mimica
