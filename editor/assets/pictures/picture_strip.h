#pragma once

#include "editor/assets/pictures/easel.h"

#include <QWidget>

class QAbstractButton;
class QListWidget;

namespace mimica {

/// Lists the pages of a PaintDocument, and adds, copies, renames and deletes them.
class PictureStrip : public QWidget {
    Q_OBJECT

public:
    explicit PictureStrip(Easel& easel, QWidget* parent = nullptr);

private:
    void askForName();
    void refresh();

    Easel& mEasel;
    QListWidget* mList;
    QAbstractButton* mDelete;
    QAbstractButton* mUsual;
};

} // namespace mimica
