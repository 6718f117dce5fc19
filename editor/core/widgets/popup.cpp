#include "editor/core/widgets/popup.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>

namespace mimica {

Popup::Popup(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setObjectName("popup");
    setAttribute(Qt::WA_DeleteOnClose);
    parent->window()->installEventFilter(this);
}

Popup::~Popup() {
    // While it is destroyed, a field would report its typed text to a form or a window that is already half destroyed.
    for (QWidget* part : findChildren<QWidget*>()) {
        part->blockSignals(true);
    }
}

bool Popup::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && isVisible()) {
        close();
    }
    return QFrame::eventFilter(watched, event);
}

void Popup::showAt(QPoint position) {
    adjustSize();
    moveNear(position);
    show();
}

void Popup::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    moveNear(pos());
}

void Popup::moveNear(QPoint position) {
    const QScreen* under = QGuiApplication::screenAt(position);
    const QRect room = (under == nullptr ? screen() : under)->availableGeometry();
    move(std::max(room.left(), std::min(position.x(), room.right() - width())),
         std::max(room.top(), std::min(position.y(), room.bottom() - height())));
}

void Popup::closeEvent(QCloseEvent* event) {
    // A field commits its typed text when it loses the focus.
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
    Q_EMIT closing();
    QFrame::closeEvent(event);
}

} // namespace mimica
