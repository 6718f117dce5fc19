#pragma once

#include "editor/assets/pictures/sprite_sheet.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace mimica {

/// Shows how a sprite sheet would be cut into frames, and lets the user correct the grid.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// Receives at least two frames.
    using CutCallback = std::function<void(const std::vector<Picture>&)>;

    /// Opens the dialog for a bitmap. SpriteSheet::of() says what `latest` is for.
    static void openFor(const Picture& picture, const ImportedPictures& latest, QWidget* parent,
                        const CutCallback& then);
    /// Opens the dialog if what has just been imported looks like a sheet.
    static void offerFor(const ImportedPictures& imported, QWidget* parent, const CutCallback& then);

private:
    SheetDialog(SpriteSheet sheet, QWidget* parent);

    [[nodiscard]] QSize grid() const;
    void showCells();

    SpriteSheet mSheet;
    /// The sheet at the size of the preview.
    QImage mScaled;
    QLabel* mPreview;
    QSpinBox* mColumns;
    QSpinBox* mRows;
    QCheckBox* mClearsGround;
    QLabel* mCount;
    QPushButton* mCut;
};

} // namespace mimica
