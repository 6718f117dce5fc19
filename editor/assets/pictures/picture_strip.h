#pragma once

#include "editor/assets/pictures/paint_document.h"

#include <QWidget>

class QAbstractButton;
class QListWidget;

namespace mimica {

/// Lists the pages of a PaintDocument, and adds, copies, renames and deletes them.
class PictureStrip : public QWidget {
    Q_OBJECT

public:
    explicit PictureStrip(PaintDocument& painting, QWidget* parent = nullptr);

private:
    void askForName();
    void refresh();

    PaintDocument& mPainting;
    QListWidget* mList;
    QAbstractButton* mDelete;
    QAbstractButton* mUsual;
};

} // namespace mimica
