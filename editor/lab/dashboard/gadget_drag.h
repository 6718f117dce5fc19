#pragma once

#include "asmobj/model/dashboard.h"

#include <QObject>
#include <QPoint>

class QMimeData;
class QWidget;

namespace mimica {

/// Lets a widget be dragged as a gadget: a new one of a kind, or one that the dashboard has.
class GadgetDrag : public QObject {
    Q_OBJECT

public:
    struct Payload {
        Gadget::Kind kind{};
        /// The gadget being moved, or Id::None for a new gadget.
        Id gadget = Id::None;
    };

    /// The object is owned by `handle`.
    GadgetDrag(QWidget& handle, Payload payload);

    /// Returns std::nullopt unless `data` is a dragged gadget.
    [[nodiscard]] static std::optional<Payload> payloadOf(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Payload mPayload;
    std::optional<QPoint> mPress;
};

} // namespace mimica
