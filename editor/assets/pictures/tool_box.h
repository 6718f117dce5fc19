#pragma once

#include "editor/assets/pictures/brush.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLayout;
class QLineEdit;

namespace mimica {

class ColourPalette;

/// Chooses the brush: its tool, width and colour.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    explicit ToolBox(QWidget* parent = nullptr);

    [[nodiscard]] Brush brush() const;
    /// Selects a colour, and switches back to the last tool that paints, in case the eraser or the picker is active.
    void chooseColour(const QColor& colour);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QLayout* makeTools();
    [[nodiscard]] QLayout* makeWidths();
    void followTool();

    /// The ids of these groups' buttons are Brush::Tool values and widths in pixels.
    QButtonGroup* mTools;
    QButtonGroup* mWidths;
    QCheckBox* mFilled;
    QLineEdit* mWords;
    ColourPalette* mPalette;
    Brush::Tool mPaintingTool = Brush::Tool::Pencil;
};

} // namespace mimica
