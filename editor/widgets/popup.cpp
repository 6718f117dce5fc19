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
    const QScreen* under = QGuiApplication::screenAt(position);
    const QRect room = (under == nullptr ? screen() : under)->availableGeometry();
    move(std::max(room.left(), std::min(position.x(), room.right() - width())),
         std::max(room.top(), std::min(position.y(), room.bottom() - height())));
    show();
}

void Popup::closeEvent(QCloseEvent* event) {
    // A field keeps what was typed when it loses the focus.
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
    QFrame::closeEvent(event);
}

} // namespace mimica
