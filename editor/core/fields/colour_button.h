#pragma once

#include <QPushButton>

namespace mimica {

/// A button that shows a colour, and opens a dialog to choose another.
class ColourButton : public QPushButton {
    Q_OBJECT

public:
    explicit ColourButton(QWidget* parent = nullptr);

    /// Colours are given as "#rrggbb".
    void setColour(const std::string& colour);
    [[nodiscard]] std::string colour() const { return mColour.name().toStdString(); }

Q_SIGNALS:
    void chosen();

private:
    QColor mColour;
};

} // namespace mimica
