#include "editor/lab/dashboard/gadget_drag.h"

#include "editor/core/widgets/drag.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace mimica {
namespace {

constexpr auto gadgetFormat = "application/x-mimica-gadget";

} // namespace

GadgetDrag::GadgetDrag(QWidget& handle, Payload payload) : QObject(&handle), mPayload(payload) {
    handle.installEventFilter(this);
}

std::optional<GadgetDrag::Payload> GadgetDrag::payloadOf(const QMimeData& data) {
    const QByteArrayList parts = data.data(gadgetFormat).split(' ');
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
    auto data = std::make_unique<QMimeData>();
    data->setData(gadgetFormat, QByteArray::fromStdString(std::string(gadgetKindNames[mPayload.kind]) + " " +
                                                          std::to_string(numberOf(mPayload.gadget))));
    startDrag(std::move(data), handle->grab(handle->rect() & QRect(0, 0, handle->width(), 64)),
              *std::exchange(mPress, std::nullopt));
    return true;
}

} // namespace mimica
