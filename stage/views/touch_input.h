#pragma once

#include <QMouseEvent>
#include <QPointer>
#include <QTimer>
#include <QWindow>

#include <memory>
#include <vector>

class QAbstractScrollArea;

namespace mimica {

/// Lets a finger do all that a mouse does, in every window. Qt turns one finger into a mouse; this holds its press back
/// until it is clear what is meant. A long press is a right click, a swipe up or down scrolls a list, and two fingers
/// zoom a stage and move it.
class TouchInput : public QObject {
    Q_OBJECT

public:
    /// Does nothing if the application has one already.
    static void install();
    /// Whether the last press was a finger's, which needs larger targets.
    [[nodiscard]] static bool isFingerInUse();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Meaning : std::uint8_t { Mouse, Undecided, Scrolling, Spent };

    TouchInput();

    /// These return whether the event is used up.
    bool takeMouse(QWindow& window, const QMouseEvent& event);
    bool takeMove(const QMouseEvent& event);
    void takeTouch(const QTouchEvent& event);
    void pressLong();
    /// Delivers the press that was held back.
    void letThrough();
    void sendMouse(QEvent::Type type, Qt::MouseButton button);

    Meaning mMeaning = Meaning::Mouse;
    QPointer<QWindow> mWindow;
    std::vector<std::unique_ptr<QMouseEvent>> mHeld;
    /// Where the finger went down, and later where it last was, on the screen.
    QPointF mPlace;
    QPointer<QAbstractScrollArea> mScrolled;
    /// The line between two fingers. It is null with fewer.
    QLineF mSpan;
    QTimer mLongPress;
    bool mIsFinger = false;
    bool mIsSending = false;
};

} // namespace mimica
