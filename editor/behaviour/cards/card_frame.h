#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>
#include <QTimer>

#include <chrono>
#include <optional>
#include <set>

namespace mimica {

/// What a card's row and the opened card have in common: the border that glows, and being dragged to another place in
/// the list. The viewer is the class whose rules are shown. If that only inherits the card, the card is locked.
class CardFrame : public QFrame {
    Q_OBJECT

public:
    CardFrame(Workspace& workspace, Id card, Id viewer, QWidget* parent = nullptr);

    /// Shows the card's current contents. The card must still be in the project.
    virtual void refresh();
    /// Highlights the card briefly if any of its branches is among those that fired.
    void light(const std::set<Id>& firedBranches);
    void glow(std::chrono::milliseconds time);

Q_SIGNALS:
    /// The user has clicked the frame, or pressed Enter or Space on it.
    void activated();
    /// The user wants the card above, for -1, or the one below.
    void neighbourWanted(int way);
    void dragged(QPoint globalPosition);
    void dropped(QPoint globalPosition);

protected:
    [[nodiscard]] Workspace& workspace() const { return mWorkspace; }
    [[nodiscard]] Id cardId() const { return mCard; }
    [[nodiscard]] Id viewer() const { return mViewer; }
    [[nodiscard]] const Card& card() const { return *mWorkspace.project().findCard(mCard); }
    [[nodiscard]] const CharacterClass& owner() const { return *mWorkspace.project().ownerOf(mCard); }
    [[nodiscard]] bool isLocked() const { return owner().id != mViewer; }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Workspace& mWorkspace;
    Id mCard;
    Id mViewer;
    QTimer mGlow;
    std::optional<QPoint> mPress;
    bool mIsDragged = false;
};

} // namespace mimica
