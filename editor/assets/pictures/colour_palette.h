#pragma once

#include <QColor>
#include <QWidget>

class QButtonGroup;

namespace mimica {

/// Named colours, and one more that is mixed or picked. The chosen one has a tick.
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
