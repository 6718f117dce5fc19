#pragma once

#include <QColor>
#include <QWidget>

class QButtonGroup;

namespace mimica {

/// Swatches of named colours, and one more for a colour that the user mixes or picks. The chosen swatch has a tick.
class ColourPalette : public QWidget {
    Q_OBJECT

public:
    explicit ColourPalette(QWidget* parent = nullptr);

    [[nodiscard]] QColor colour() const;
    void choose(const QColor& colour);

Q_SIGNALS:
    void chosen();

private:
    void askForColour();

    QButtonGroup* mSwatches;
};

} // namespace mimica
