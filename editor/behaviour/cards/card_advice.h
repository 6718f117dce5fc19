#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace mimica {

/// What the studio has noticed about a card: that it cannot work, or that its class's siblings have it too.
class CardAdvice : public QWidget {
    Q_OBJECT

public:
    CardAdvice(Workspace& workspace, Id card, QWidget* parent = nullptr);

    /// Hides itself where there is nothing to say.
    void refresh(bool editable);

private:
    void offerToMerge(const std::vector<Id>& twins);
    void merge();
    void offerReplacements();

    Workspace& mWorkspace;
    Id mCard;
    QLabel* mWarning;
    QPushButton* mRepair;
    QLabel* mTwins;
    QPushButton* mMerge;
    /// The name of the parent that merging would make.
    QString mFamily;
};

} // namespace mimica
