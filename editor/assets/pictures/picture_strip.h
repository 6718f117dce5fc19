#pragma once

#include "editor/assets/pictures/paint_document.h"

#include <QWidget>

class QAbstractButton;
class QListWidget;

namespace mimica {

/// Lists the pages of a PaintDocument, and adds, copies, renames, orders and deletes them. Ticks say which are
/// in the flip-book.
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
    QAbstractButton* mEarlier;
    QAbstractButton* mLater;
};

} // namespace mimica
