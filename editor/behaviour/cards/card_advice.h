#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mimica {

/// The advice shown on a card: warnings that it cannot work, a button to mend it, an offer to remove a trap, and one to
/// share it when sibling classes have the same card.
class CardAdvice : public QWidget {
    Q_OBJECT

public:
    CardAdvice(Workspace& workspace, Id card, QWidget* parent = nullptr);

    /// Updates the advice, and hides the widget if there is none.
    void refresh(bool editable);

    /// Whether a card has a warning or a trap.
    [[nodiscard]] static bool isUrgent(Workspace& workspace, Id card);

private:
    void offerToMerge(const std::vector<Id>& twins);
    void merge();
    /// Returns whether there is one.
    bool showTrap(bool editable);
    void offerReplacements();

    Workspace& mWorkspace;
    Id mCard;
    QLabel* mWarning;
    QPushButton* mRepair;
    QLabel* mTrap;
    QPushButton* mRemoveTrap;
    QLabel* mTwins;
    QPushButton* mMerge;
    /// The name of the parent class that merging would create.
    QString mFamily;
};

} // namespace mimica
