#include "editor/lab/dashboard/gadget_drag.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>

namespace mimica {
namespace {

/// The MIME type includes the process id, since a gadget's id means nothing to another running Mimica.
QString gadgetFormat() {
    return QString("application/x-mimica-gadget-%1").arg(QCoreApplication::applicationPid());
}

} // namespace

GadgetDrag::GadgetDrag(QWidget& handle, Payload payload) : QObject(&handle), mPayload(payload) {
    handle.installEventFilter(this);
}

std::optional<GadgetDrag::Payload> GadgetDrag::payloadOf(const QMimeData& data) {
    const QByteArrayList parts = data.data(gadgetFormat()).split(' ');
    const std::optional<Gadget::Kind> kind = gadgetKindNames.find(parts.front().toStdString());
    return kind ? std::optional(Payload{*kind, Id{parts.back().toUInt()}}) : std::nullopt;
}

bool GadgetDrag::eventFilter(QObject* watched, QEvent* event) {
    auto* handle = static_cast<QWidget*>(watched);
    const auto* mouse = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        mPress = mouse->position().toPoint();
        // Consume the press unless the handle is a button. A frame would pass it to its parent, which would then get
        // the mouse moves too.
        return qobject_cast<QAbstractButton*>(handle) == nullptr;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        mPress.reset();
    }
    if (event->type() != QEvent::MouseMove || !mPress ||
        (mouse->position().toPoint() - *mPress).manhattanLength() < QApplication::startDragDistance()) {
        return false;
    }
    if (auto* button = qobject_cast<QAbstractButton*>(handle)) {
        button->setDown(false);
    }
    auto* data = new QMimeData;
    data->setData(gadgetFormat(), QByteArray::fromStdString(std::string(gadgetKindNames[mPayload.kind]) + " " +
                                                            std::to_string(numberOf(mPayload.gadget))));
    // The handle may be deleted before the drag ends.
    auto* drag = new QDrag(handle->window());
    drag->setMimeData(data);
    drag->setPixmap(handle->grab(handle->rect() & QRect(0, 0, handle->width(), 64)));
    drag->setHotSpot(*std::exchange(mPress, std::nullopt));
    drag->exec(Qt::CopyAction);
    return true;
}

} // namespace mimica
