#include "editor/school/welcome/pointer_ring.h"

#include "editor/core/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace mimica {

PointerRing::PointerRing(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&mTimer, &QTimer::timeout, this, &PointerRing::follow);
    hide();
}

void PointerRing::pointAt(QWidget* target) {
    mTarget = target;
    mTimer.start(80);
    follow();
}

void PointerRing::follow() {
    // A pane may have been floated out of the window.
    const bool isInSight = mTarget != nullptr && mTarget->isVisible() && mTarget->window() == parentWidget();
    setVisible(isInSight);
    if (isInSight) {
        setGeometry(QRect(mTarget->mapTo(parentWidget(), QPoint()), mTarget->size()).adjusted(-6, -6, 6, 6));
        ++mTicks;
        raise();
        update();
    } else if (mTarget == nullptr) {
        mTimer.stop();
    }
}

void PointerRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::amber, 4.5 + 1.5 * std::sin(mTicks / 2.0)));
    painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), 12, 12);
}

} // namespace mimica
