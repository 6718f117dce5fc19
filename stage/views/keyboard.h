#pragma once

#include "stage/run/run.h"

#include <QPointer>
#include <QWidget>

#include <map>
#include <optional>

class QKeyEvent;

namespace mimica {

/// The index in keyNames of the key of an event; none for a key that rules cannot test, and for a shortcut. A key
/// that gives no Latin letter or digit is the one in its place on a US keyboard.
[[nodiscard]] std::optional<std::size_t> ruleKey(const QKeyEvent& event);
/// One cell's way on the screen for an arrow key, whatever is held with it; nothing for any other key.
[[nodiscard]] std::optional<Point> arrowOf(const QKeyEvent& event);

/// Passes keys from a stage's window to its run. It knows a key by its place on the keyboard, and hears of its release
/// wherever the focus has gone, so none sticks. While the run plays, it takes the keys that rules test from the whole
/// window, unless the user is typing in a field.
class Keyboard : public QObject {
    Q_OBJECT

public:
    /// `stage` must outlive it.
    Keyboard(Run& run, QWidget& stage);
    ~Keyboard() override;

    /// Returns whether it is a key that rules can test.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A key by its place, and a time in milliseconds.
    struct Stroke {
        qint64 place = 0;
        quint64 time = 0;
    };

    [[nodiscard]] bool isForGame(const QKeyEvent& event);
    void releaseAll();

    /// A window that owns its run may delete that first.
    QPointer<Run> mRun;
    QWidget& mStage;
    /// By place: the key that it was when it went down.
    std::map<qint64, std::size_t> mDown;
    Stroke mLastPress;
    Stroke mLastRelease;
    /// The keys that the rules of a program test.
    std::weak_ptr<const Program> mProgram;
    std::bitset<keyCount> mTested;
};

} // namespace mimica
