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
    struct Load {
        Gadget::Kind kind{};
        /// None for a new one.
        Id gadget = Id::None;
    };

    /// It is a child of `handle`.
    GadgetDrag(QWidget& handle, Load load);

    /// None for any other drag.
    [[nodiscard]] static std::optional<Load> loadOf(const QMimeData& data);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Load mLoad;
    std::optional<QPoint> mPress;
};

} // namespace mimica
