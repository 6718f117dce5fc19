#include "stage/views/touch_input.h"

#include "stage/views/frame_view.h"
#include "stage/views/key_pad.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mimica {
namespace {

/// A finger that rests moves by up to so many pixels.
constexpr double tremble = 10;

TouchInput* touchInput() {
    return qApp->findChild<TouchInput*>({}, Qt::FindDirectChildrenOnly);
}

QAbstractScrollArea* areaAt(QPointF globalPosition) {
    QWidget* widget = QApplication::widgetAt(globalPosition.toPoint());
    while (widget != nullptr && qobject_cast<QAbstractScrollArea*>(widget) == nullptr) {
        widget = widget->isWindow() ? nullptr : widget->parentWidget();
    }
    return static_cast<QAbstractScrollArea*>(widget);
}

/// The list that a swipe from a place would scroll. A stage, a picture and a scroll bar use such a drag themselves.
QAbstractScrollArea* listAt(QPointF globalPosition) {
    const QWidget* widget = QApplication::widgetAt(globalPosition.toPoint());
    QAbstractScrollArea* area = areaAt(globalPosition);
    const bool scrolls = area != nullptr && area->verticalScrollBar()->maximum() > 0 &&
                         !area->inherits("QGraphicsView") && !widget->inherits("QScrollBar") &&
                         !widget->property("takesSwipes").toBool();
    return scrolls ? area : nullptr;
}

void scrollBy(QAbstractScrollArea& area, QPoint way) {
    area.horizontalScrollBar()->setValue(area.horizontalScrollBar()->value() - way.x());
    area.verticalScrollBar()->setValue(area.verticalScrollBar()->value() - way.y());
}

} // namespace

TouchInput::TouchInput() : QObject(qApp) {
    mLongPress.setSingleShot(true);
    mLongPress.setInterval(std::chrono::milliseconds(550));
    connect(&mLongPress, &QTimer::timeout, this, &TouchInput::pressLong);
    qApp->installEventFilter(this);
}

void TouchInput::install() {
    if (touchInput() == nullptr) {
        new TouchInput;
    }
}

bool TouchInput::isFingerInUse() {
    return touchInput() != nullptr && touchInput()->mIsFinger;
}

bool TouchInput::eventFilter(QObject* watched, QEvent* event) {
    // A list that scrolls by rows could not follow a finger.
    if (auto* list = event->type() == QEvent::Polish ? qobject_cast<QAbstractItemView*>(watched) : nullptr) {
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    if (mIsSending || !watched->isWindowType()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        takeTouch(*static_cast<QTouchEvent*>(event));
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return takeMouse(*static_cast<QWindow*>(watched), *static_cast<QMouseEvent*>(event));
    default:
        return false;
    }
}

bool TouchInput::takeMouse(QWindow& window, const QMouseEvent& event) {
    const bool isFinger = event.deviceType() == QInputDevice::DeviceType::TouchScreen;
    if (event.type() == QEvent::MouseButtonPress) {
        mIsFinger = isFinger;
        mWindow = &window;
        mPlace = event.globalPosition();
        mHeld.clear();
        mMeaning = isFinger && (QApplication::activePopupWidget() == nullptr || listAt(mPlace) != nullptr)
                       ? Meaning::Undecided
                       : Meaning::Mouse;
        mLongPress.start();
    }
    if (!isFinger) {
        return false;
    }
    if (event.type() == QEvent::MouseMove) {
        return takeMove(event);
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (mMeaning == Meaning::Undecided) {
            letThrough();
        }
        mWindow.clear();
        return std::exchange(mMeaning, Meaning::Mouse) != Meaning::Mouse;
    }
    if (mMeaning == Meaning::Undecided) {
        mHeld.emplace_back(event.clone());
    }
    return mMeaning != Meaning::Mouse;
}

bool TouchInput::takeMove(const QMouseEvent& event) {
    const QPointF way = event.globalPosition() - mPlace;
    if (mMeaning == Meaning::Undecided) {
        if (way.manhattanLength() <= tremble) {
            return true;
        }
        mScrolled = std::abs(way.y()) > std::abs(way.x()) ? listAt(mPlace) : nullptr;
        mScrolled == nullptr ? letThrough() : static_cast<void>(mMeaning = Meaning::Scrolling);
    }
    if (mMeaning == Meaning::Scrolling && mScrolled != nullptr) {
        scrollBy(*mScrolled, way.toPoint());
    }
    mPlace += way.toPoint();
    return mMeaning != Meaning::Mouse;
}

void TouchInput::takeTouch(const QTouchEvent& event) {
    const QList<QEventPoint>& fingers = event.points();
    const auto isOnKeys = [](const QEventPoint& finger) {
        return qobject_cast<KeyPad*>(QApplication::widgetAt(finger.globalPosition().toPoint())) != nullptr;
    };
    const bool pinches = fingers.size() == 2 && !event.isEndEvent() && std::ranges::none_of(fingers, isOnKeys);
    const QLineF span = pinches ? QLineF(fingers[0].globalPosition(), fingers[1].globalPosition()) : QLineF();
    const QLineF before = std::exchange(mSpan, span);
    if (span.isNull()) {
        return;
    }
    if (std::exchange(mMeaning, Meaning::Spent) == Meaning::Mouse) {
        sendMouse(QEvent::MouseButtonRelease, Qt::LeftButton);
    }
    if (QAbstractScrollArea* area = before.isNull() ? nullptr : areaAt(span.center())) {
        if (auto* stage = qobject_cast<FrameView*>(area)) {
            stage->zoomBy(span.length() / before.length());
        }
        scrollBy(*area, span.center().toPoint() - before.center().toPoint());
    }
}

void TouchInput::pressLong() {
    if (mMeaning != Meaning::Undecided) {
        return;
    }
    const QPointer<QWidget> widget = QApplication::widgetAt(mPlace.toPoint());
    const auto hasMenu = [] { return QApplication::activePopupWidget() != nullptr; };
    if (widget != nullptr && !hasMenu() && qobject_cast<QAbstractButton*>(widget) == nullptr) {
        sendMouse(QEvent::MouseButtonPress, Qt::RightButton);
        // A menu that has opened would take the release for a choice.
        if (!hasMenu()) {
            sendMouse(QEvent::MouseButtonRelease, Qt::RightButton);
        }
        if (!hasMenu() && widget != nullptr) {
            QContextMenuEvent request(QContextMenuEvent::Mouse, widget->mapFromGlobal(mPlace.toPoint()),
                                      mPlace.toPoint());
            QCoreApplication::sendEvent(widget, &request);
        }
        if (hasMenu()) {
            mMeaning = Meaning::Spent;
            return;
        }
    }
    // Where there is no menu, it is an ordinary press by somebody who takes her time.
    letThrough();
}

void TouchInput::letThrough() {
    const QScopedValueRollback sending(mIsSending, true);
    mMeaning = Meaning::Mouse;
    for (const std::unique_ptr<QMouseEvent>& press : std::exchange(mHeld, {})) {
        if (mWindow != nullptr) {
            QCoreApplication::sendEvent(mWindow, press.get());
        }
    }
}

void TouchInput::sendMouse(QEvent::Type type, Qt::MouseButton button) {
    if (mWindow != nullptr) {
        const QScopedValueRollback sending(mIsSending, true);
        QMouseEvent event(type, mWindow->mapFromGlobal(mPlace), mPlace, button,
                          type == QEvent::MouseButtonPress ? button : Qt::NoButton, {});
        QCoreApplication::sendEvent(mWindow, &event);
    }
}

} // namespace mimica
