#pragma once

#include "editor/behaviour/cards/card_frame.h"

class QVBoxLayout;

namespace mimica {

/// A closed card: its name, and for each branch the sentence and small pictures.
class CardRow : public CardFrame {
    Q_OBJECT

public:
    /// About how high a row is for each branch.
    static constexpr int lineHeight = 52;

    CardRow(Workspace& workspace, Id card, Id viewer, QWidget* parent = nullptr);

    void refresh() override;

private:
    /// A small sign for a card that is off, has advice, or pauses the run. Null for any other card.
    [[nodiscard]] QWidget* sign() const;

    QVBoxLayout* mLines;
};

} // namespace mimica
