#pragma once

#include "asmobj/model/looks.h"

#include <QColor>
#include <QRectF>
#include <QString>

#include <functional>
#include <optional>

class QPainter;

namespace mimica {

/// A label or a button as it is drawn, with its values filled in.
struct Lettering {
    /// Gives the text of the value of a name, or nothing if there is no such value.
    using Values = std::function<std::optional<QString>(const std::string& name)>;

    QString text;
    bool isButton = false;
    QRgb colour = 0;

    bool operator==(const Lettering&) const = default;

    [[nodiscard]] static Lettering of(const Label& label, const Values& values);

    /// The width that it needs at a height, which sets the size of the letters.
    [[nodiscard]] double widthAt(double height) const;
    /// Dark or white, whichever stands out from its colour. It is the outline of plain letters, and a button's letters.
    [[nodiscard]] QColor contrast() const;
    /// Draws it as shapes, which are sharp at any scale. In too narrow an area the letters shrink, and are never cut
    /// off.
    void paint(QPainter& painter, const QRectF& area) const;
};

} // namespace mimica
