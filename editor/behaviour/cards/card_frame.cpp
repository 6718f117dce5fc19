#include "editor/behaviour/cards/card_frame.h"

#include "asmobj/visual/check/soundness.h"
#include "editor/behaviour/cards/card_menu.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

#include <algorithm>

namespace mimica {

CardFrame::CardFrame(Workspace& workspace, Id card, Id viewer, QWidget* parent)
    : QFrame(parent), mWorkspace(workspace), mCard(card), mViewer(viewer) {
    setObjectName("card");
    setFocusPolicy(Qt::StrongFocus);
    mGlow.setSingleShot(true);
    connect(&mGlow, &QTimer::timeout, this, [this] { controls::restyle(this, "lit", false); });
}

void CardFrame::refresh() {
    controls::restyle(this, "locked", isLocked());
    controls::restyle(this, "broken", isBroken(mWorkspace.project(), owner(), card()));
    controls::restyle(this, "grouped", card().group != Id::None);
    setAccessibleName(Sentences::card(mWorkspace.project(), mViewer, card()));
}

void CardFrame::light(const std::set<Id>& firedBranches) {
    // A frame that waits to be deleted may have lost its card.
    const Card* shown = mWorkspace.project().findCard(mCard);
    if (shown != nullptr &&
        std::ranges::any_of(shown->branches, [&](const Branch& branch) { return firedBranches.contains(branch.id); })) {
        glow(std::chrono::milliseconds(450));
    }
}

void CardFrame::glow(std::chrono::milliseconds time) {
    controls::restyle(this, "lit", true);
    mGlow.start(time);
}

void CardFrame::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        mPress = event->globalPosition().toPoint();
    }
}

void CardFrame::mouseMoveEvent(QMouseEvent* event) {
    const QPoint position = event->globalPosition().toPoint();
    if (mPress && !isLocked() &&
        (mIsDragged || (position - *mPress).manhattanLength() >= 2 * QApplication::startDragDistance())) {
        mIsDragged = true;
        controls::restyle(this, "chosen", true);
        Q_EMIT dragged(position);
    }
}

void CardFrame::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(mPress, std::nullopt)) {
        return;
    }
    if (std::exchange(mIsDragged, false)) {
        controls::restyle(this, "chosen", false);
        Q_EMIT dropped(event->globalPosition().toPoint());
    } else {
        Q_EMIT activated();
    }
}

void CardFrame::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (hasFocus() && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        Q_EMIT neighbourWanted(key == Qt::Key_Up ? -1 : 1);
    } else if (hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT activated();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void CardFrame::contextMenuEvent(QContextMenuEvent* event) {
    // A picture of the card has its own menu, which opens at the press.
    if (QApplication::activePopupWidget() == nullptr && childAt(event->pos()) == nullptr) {
        QMenu* menu = controls::menu(this);
        CardMenu(mWorkspace, mCard, mViewer, this).fill(*menu);
        menu->popup(event->globalPos());
    }
}

} // namespace mimica
