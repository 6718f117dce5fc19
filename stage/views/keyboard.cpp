#include "stage/views/keyboard.h"

#include "asmobj/model/keys.h"
#include "interpreter/analysis/sensitivity.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>

#include <map>

namespace mimica {

namespace {

/// Keys that go down within this many milliseconds of each other count as pressed together.
constexpr quint64 chordTime = 30;

/// The letter or digit that a US keyboard has at a key code of X11 and Wayland.
std::optional<std::size_t> keyAt(quint32 code) {
    constexpr std::array<std::pair<quint32, std::string_view>, 4> rows{
        {{10, "1234567890"}, {24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    for (const auto& [first, letters] : rows) {
        if (code >= first && code - first < letters.size()) {
            return keyNames.find(letters.substr(code - first, 1));
        }
    }
    return std::nullopt;
}

/// Identifies a physical key by its scan code. A synthetic event has none, so its negated key code is used.
qint64 placeOf(const QKeyEvent& event) {
    return event.nativeScanCode() != 0 ? qint64{event.nativeScanCode()} : -qint64{event.key()};
}

} // namespace

std::optional<std::size_t> ruleKey(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    const std::optional<std::size_t> named =
        keyNames.find(isEnter ? "Enter" : QKeySequence(event.key()).toString(QKeySequence::PortableText).toStdString());
    return named ? named : keyAt(event.nativeScanCode());
}

std::optional<Point> arrowOf(const QKeyEvent& event) {
    const std::map<int, Point> ways{
        {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Left, {-1, 0}}, {Qt::Key_Down, {0, 1}}};
    return ways.contains(event.key()) ? std::optional(ways.at(event.key())) : std::nullopt;
}

Keyboard::Keyboard(Run& run, QWidget& stage) : mRun(&run), mStage(stage) {
    qApp->installEventFilter(this);
}

Keyboard::~Keyboard() {
    if (mRun != nullptr) {
        releaseAll();
    }
}

bool Keyboard::isForTyping(const QWidget& widget) {
    // An item view does not count: while one of its items is edited, the item's editor has the focus instead.
    return widget.testAttribute(Qt::WA_InputMethodEnabled) && !widget.inherits("QAbstractItemView") &&
           !widget.inherits("QGraphicsView");
}

bool Keyboard::press(const QKeyEvent& event) {
    const std::optional<std::size_t> key = ruleKey(event);
    const Stroke stroke{placeOf(event), event.timestamp()};
    if (!key || mDown.contains(stroke.place)) {
        return key.has_value();
    }
    // X11 auto-repeats a key as a release and a press with the same timestamp. On a busy machine Qt fails to mark these
    // as repeats.
    if (event.isAutoRepeat() ||
        (stroke.place > 0 && stroke.place == mLastRelease.place && stroke.time == mLastRelease.time)) {
        mRun->player().hold(*key);
    } else {
        mRun->player().press(*key, mDown.contains(mLastPress.place) && stroke.time - mLastPress.time <= chordTime);
        mLastPress = stroke;
    }
    mDown[stroke.place] = *key;
    return true;
}

void Keyboard::release(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (const auto released = mDown.extract(placeOf(event))) {
        mLastRelease = {released.key(), event.timestamp()};
        // Two keys can be the same to rules, such as both Enters.
        if (std::ranges::none_of(mDown, [&](const auto& other) { return other.second == released.mapped(); })) {
            mRun->player().release(released.mapped());
        }
    }
}

void Keyboard::releaseAll() {
    for (const auto& [place, key] : std::exchange(mDown, {})) {
        mRun->player().release(key);
    }
}

bool Keyboard::isForGame(const QKeyEvent& event) {
    const std::optional<std::size_t> key = ruleKey(event);
    const QWidget* window = QApplication::activeWindow();
    if (qobject_cast<const QDockWidget*>(window) != nullptr && window->parentWidget() != nullptr) {
        window = window->parentWidget()->window();
    }
    const QWidget* focus = QApplication::focusWidget();
    const bool isTyping = focus != nullptr && isForTyping(*focus);
    if (!key || !mRun->isPlaying() || window != mStage.window() || focus == &mStage || isTyping ||
        qobject_cast<const QMenuBar*>(focus) != nullptr || QApplication::activePopupWidget() != nullptr) {
        return false;
    }
    if (mProgram.lock() != mRun->program()) {
        mProgram = mRun->program();
        mTested = Sensitivity(*mRun->program()).keys();
    }
    return mTested.test(*key);
}

bool Keyboard::eventFilter(QObject* watched, QEvent* event) {
    // A key event goes to the QWindow first and then to a widget, so only the first delivery is handled.
    if (event->type() == QEvent::KeyRelease && watched->isWindowType()) {
        release(*static_cast<QKeyEvent*>(event));
    } else if (event->type() == QEvent::KeyPress && watched->isWindowType()) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        return isForGame(key) && press(key);
    } else if (event->type() == QEvent::WindowDeactivate) {
        // The releases may go to another program.
        releaseAll();
    }
    return false;
}

} // namespace mimica
