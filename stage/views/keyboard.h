#pragma once

#include "stage/run/run.h"

#include <QPointer>
#include <QWidget>

#include <map>
#include <optional>

class QKeyEvent;

namespace mimica {

/// Returns the index in keyNames of an event's key, or std::nullopt for a shortcut or a key that rules cannot test. A
/// key that types no Latin letter or digit counts as the key in its position on a US keyboard.
[[nodiscard]] std::optional<std::size_t> ruleKey(const QKeyEvent& event);
/// Returns the unit direction on the screen of an arrow key, whatever modifiers are held, or std::nullopt for any other
/// key.
[[nodiscard]] std::optional<Point> arrowOf(const QKeyEvent& event);

/// Passes key presses from a stage's window to its run. Keys are tracked by their physical position, and releases are
/// noticed wherever the focus has gone, so that no key sticks. While the run plays, the keys that rules test are taken
/// from the whole window, unless the user is typing in a field.
class Keyboard : public QObject {
    Q_OBJECT

public:
    /// `stage` must outlive this object.
    Keyboard(Run& run, QWidget& stage);
    ~Keyboard() override;

    /// Whether a widget takes text while it has the focus.
    [[nodiscard]] static bool isForTyping(const QWidget& widget);

    /// Returns whether the event's key is one that rules can test.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A press or a release: the key's physical position, and a time in milliseconds.
    struct Stroke {
        qint64 place = 0;
        quint64 time = 0;
    };

    [[nodiscard]] bool isForGame(const QKeyEvent& event);
    void releaseAll();

    /// This is a QPointer because a window that owns its run may delete the run first.
    QPointer<Run> mRun;
    QWidget& mStage;
    /// The keys that are down: for each physical position, the index in keyNames that it had when it was pressed.
    std::map<qint64, std::size_t> mDown;
    Stroke mLastPress;
    Stroke mLastRelease;
    /// mTested caches the keys that the rules of mProgram test.
    std::weak_ptr<const Program> mProgram;
    std::bitset<keyCount> mTested;
};

} // namespace mimica
