#include "stage/render/lettering.h"

#include "asmobj/model/text_template.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace mimica {
namespace {

/// Letters are laid out once, in a font of this many pixels, and then scaled. The measures below are in those pixels.
constexpr int letterSize = 100;
constexpr double capitalHeight = 71;
constexpr double letterOutline = 15;

/// The room round the letters.
struct LetterMargins {
    double side;
    /// The whole height, which holds accents and descenders too.
    double height;
};

LetterMargins marginsOf(const Lettering& lettering) {
    return lettering.isButton ? LetterMargins{55, 190} : LetterMargins{14, 138};
}

/// The shapes of a text, centred on the origin.
QPainterPath shapesOf(const QString& text) {
    constexpr qsizetype mostLetters = 20'000;
    thread_local QCache<QString, QPainterPath> cache(mostLetters);
    if (const QPainterPath* known = cache.object(text)) {
        return *known;
    }
    QFont font("Open Sans");
    font.setPixelSize(letterSize);
    font.setWeight(QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath shapes;
    shapes.setFillRule(Qt::WindingFill);
    shapes.addText(0, capitalHeight / 2, font, text);
    shapes.translate(-shapes.controlPointRect().center().x(), 0);
    cache.insert(text, new QPainterPath(shapes), text.size() + 1);
    return shapes;
}

/// Draws a rounded face that stands on a darker base, and returns the face's area.
QRectF paintButtonFace(QPainter& painter, const QRectF& area, const QColor& colour) {
    const double unit = std::min(area.height(), area.width()) / 24;
    const QRectF face = area.adjusted(unit, unit, -unit, -3 * unit);
    painter.setPen(Qt::NoPen);
    // A dark button gets a light base, so that it shows on a dark stage.
    painter.setBrush(qGray(colour.rgb()) < 70 ? colour.lighter(220) : colour.darker(170));
    painter.drawRoundedRect(area, 7 * unit, 7 * unit);
    QLinearGradient shine(face.topLeft(), face.bottomLeft());
    shine.setColorAt(0, colour.lighter(118));
    shine.setColorAt(1, colour);
    painter.setBrush(shine);
    painter.drawRoundedRect(face, 6 * unit, 6 * unit);
    return face;
}

} // namespace

Lettering Lettering::of(const Label& label, const Values& values) {
    QString filled;
    for (const TemplatePart& part : splitTemplate(label.text)) {
        const QString written = QString::fromStdString(part.text);
        filled += part.isName ? values(part.text).value_or("{" + written + "}") : written;
    }
    return {filled.replace('\n', ' '), label.isButton, QColor(QString::fromStdString(label.colour)).rgb()};
}

double Lettering::widthAt(double height) const {
    const LetterMargins margins = marginsOf(*this);
    return (shapesOf(text).controlPointRect().width() + 2 * margins.side) * height / margins.height;
}

QColor Lettering::contrast() const {
    return qGray(colour) > 150 ? QColor(0x2b, 0x31, 0x4d) : QColor(Qt::white);
}

void Lettering::paint(QPainter& painter, const QRectF& area) const {
    const QPainterPath shapes = shapesOf(text);
    const double scale = area.height() / marginsOf(*this).height * std::min(1.0, area.width() / widthAt(area.height()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(isButton ? paintButtonFace(painter, area, colour).center() : area.center());
    painter.scale(scale, scale);
    if (!isButton) {
        painter.strokePath(shapes, QPen(contrast(), letterOutline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(shapes, isButton ? contrast() : QColor(colour));
    painter.restore();
}

} // namespace mimica
