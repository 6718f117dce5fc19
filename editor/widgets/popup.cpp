#include "editor/widgets/popup.h"

#include <QGuiApplication>
#include <QScreen>

namespace mimica {

Popup::Popup(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setObjectName("popup");
    setAttribute(Qt::WA_DeleteOnClose);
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
    // A field keeps what was typed when it loses the focus.
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
    Q_EMIT closing();
    QFrame::closeEvent(event);
}

} // namespace mimica
