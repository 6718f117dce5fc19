#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QListWidget;

namespace mimica {

/// The complete rule of the selected class in ASM notation. Choosing a line shows the card that it comes from.
class NotationWindow : public QDialog {
    Q_OBJECT

public:
    NotationWindow(Workspace& workspace, QWidget* parent);

private:
    void refresh();
    void follow(int row);

    Workspace& mWorkspace;
    QListWidget* mLines;
    Id mShown = Id::None;
    /// The card that each line comes from, or Id::None.
    std::vector<Id> mCards;
};

} // namespace mimica
