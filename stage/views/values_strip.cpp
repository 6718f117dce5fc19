#include "stage/views/values_strip.h"

#include "stage/render/value_text.h"

namespace mimica {

ValuesStrip::ValuesStrip(QWidget* parent) : QLabel(parent) {
    setObjectName("shownValues");
    setTextFormat(Qt::PlainText);
    hide();
}

int ValuesStrip::present(const QStringList& values) {
    const QSize room = parentWidget()->size();
    if (values == mValues && room == mRoom) {
        return mHeight;
    }
    // The style sheet pads the text, and a label indents it a little more.
    constexpr int sideMargins = 40;
    constexpr int endMargins = 10;
    QFont largest = parentWidget()->font();
    largest.setBold(true);
    largest.setPixelSize(16);
    const FittedText fitted = fitSideBySide(values, largest, {room.width() - sideMargins, room.height() / 4});
    // While only the numbers change, the strip never gets lower, or the stage under it would keep changing its size.
    const int least = room == mRoom && values.size() == mValues.size() ? mHeight : 0;
    mHeight = values.isEmpty() ? 0 : std::clamp(fitted.height + endMargins, least, room.height() * 2 / 3);
    mValues = values;
    mRoom = room;
    if (const QString size = QString("QLabel#shownValues { font-size: %1px; }").arg(fitted.font.pixelSize());
        size != styleSheet()) {
        setStyleSheet(size);
    }
    setText(fitted.text);
    setGeometry(0, 0, room.width(), mHeight);
    setVisible(mHeight > 0);
    return mHeight;
}

} // namespace mimica
