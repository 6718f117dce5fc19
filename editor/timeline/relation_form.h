#pragma once

#include "editor/timeline/desk.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace mimica {

/// Ties the current part to another, and lists those that stand in any of the thirteen relations to it.
class RelationForm : public QWidget {
    Q_OBJECT

public:
    explicit RelationForm(Desk& desk);

    /// There must be a current part.
    void refresh();

private:
    void tie();
    void showMatches();

    Desk& mDesk;
    QComboBox* mTie;
    QComboBox* mReference;
    QComboBox* mAsked;
    QListWidget* mMatches;
};

} // namespace mimica
