#pragma once

#include "editor/assets/pictures/brush.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLayout;

namespace mimica {

class ColourPalette;

/// Chooses the brush: its tool, width and colour.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    explicit ToolBox(QWidget* parent = nullptr);

    [[nodiscard]] Brush brush() const;
    /// Takes a colour, and with it the tool that last painted.
    void chooseColour(const QColor& colour);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] QLayout* makeTools();
    [[nodiscard]] QLayout* makeWidths();
    void followTool();

    /// Their buttons' ids are tools and widths.
    QButtonGroup* mTools;
    QButtonGroup* mWidths;
    QCheckBox* mFilled;
    ColourPalette* mPalette;
    Brush::Tool mPaintingTool = Brush::Tool::Pencil;
};

} // namespace mimica
