#include "editor/hierarchy/cast/cast_tree.h"

#include "editor/core/document/locks.h"
#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/drag.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/cast/class_commands.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace mimica {
namespace {

/// Adds a small sign to the icon of a row, and says what it means in the row's tool tip and for screen readers.
void addSign(QTreeWidgetItem& row, const QString& sign, const QString& meaning) {
    QPixmap canvas(96, 96);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    row.icon(0).paint(&painter, {0, 0, 84, 84});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour("surface"));
    painter.drawEllipse(QRect(44, 44, 52, 52));
    theme::icon(sign).paint(&painter, {49, 48, 42, 42});
    painter.end();
    QIcon icon(canvas);
    icon.addPixmap(canvas, QIcon::Selected);
    row.setIcon(0, icon);
    row.setToolTip(0, controls::tip(meaning));
    row.setData(0, Qt::AccessibleTextRole, meaning);
}

} // namespace

namespace {

constexpr int portraitSide = 36;

Id classOf(const QTreeWidgetItem* item) {
    return item == nullptr ? Id::None : Id{item->data(0, Qt::UserRole).toUInt()};
}

} // namespace

CastTree::CastTree(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), mWorkspace(workspace) {
    setObjectName("cast");
    setAccessibleName(tr("Cast"));
    setAccessibleDescription(tr("Enter puts one on the stage."));
    setHeaderHidden(true);
    setIconSize({portraitSide, portraitSide});
    setIndentation(18);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setAcceptDrops(true);
    connect(&workspace, &Workspace::changed, this, &CastTree::rebuild);
    connect(&workspace, &Workspace::selectionChanged, this, &CastTree::showSelection);
    rebuild();
}

void CastTree::setLocked(bool locked) {
    mLocked = locked;
    setFocusPolicy(locked ? Qt::NoFocus : Qt::StrongFocus);
}

void CastTree::rebuild() {
    const Project& project = mWorkspace.project();
    const int scrolled = verticalScrollBar()->value();
    clear();
    mItems = {{rootClassId, invisibleRootItem()}};
    for (const CharacterClass* type : inTreeOrder(project)) {
        if (type->id != rootClassId) {
            auto* item = new QTreeWidgetItem(mItems.at(type->parent), {QString::fromStdString(type->name)});
            item->setIcon(0, iconOf(project, type->id));
            item->setToolTip(
                0,
                controls::tip(tr("%1: drag it onto the stage, or onto another character to make it a kind of that one")
                                  .arg(item->text(0))));
            item->setData(0, Qt::UserRole, numberOf(type->id));
            mItems[type->id] = item;
        }
    }
    mItems.erase(rootClassId);
    if (!mItems.empty() || !project.director.cards.empty()) {
        auto* item = new QTreeWidgetItem(this, {tr("Director")});
        item->setIcon(0, iconOf(project, directorId));
        item->setToolTip(0, tr("Rules that belong to no character, and the goals of each scene"));
        item->setData(0, Qt::UserRole, numberOf(directorId));
        mItems[directorId] = item;
    }
    std::set<Id> waiting;
    for (const Warning& warning : mWorkspace.warnings()) {
        if (warning.kind == Warning::Kind::Broken) {
            waiting.insert(project.ownerOf(warning.card)->id);
        }
    }
    for (const auto& [type, item] : mItems) {
        if (isLocked(project, type)) {
            addSign(*item, "lock", tr("%1: locked in this challenge").arg(item->text(0)));
        } else if (waiting.contains(type)) {
            addSign(*item, "warning", tr("%1: a rule needs something that it no longer has").arg(item->text(0)));
        }
    }
    expandAll();
    showSelection();
    verticalScrollBar()->setValue(scrolled);
}

void CastTree::showSelection() {
    const auto found = mItems.find(mWorkspace.selectedClass());
    setCurrentItem(found == mItems.end() ? nullptr : found->second);
}

void CastTree::mousePressEvent(QMouseEvent* event) {
    mPressPosition = event->position().toPoint();
    mPressed = event->button() == Qt::LeftButton ? classOf(itemAt(mPressPosition)) : Id::None;
}

void CastTree::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void CastTree::mouseMoveEvent(QMouseEvent* event) {
    if (mPressed != Id::None && mPressed != directorId &&
        (event->position().toPoint() - mPressPosition).manhattanLength() >= QApplication::startDragDistance()) {
        const Id type = std::exchange(mPressed, Id::None);
        mimica::startDrag(std::unique_ptr<QMimeData>(dragDataOf(type)),
                          iconOf(mWorkspace.project(), type).pixmap(portraitSide),
                          {portraitSide / 2, portraitSide / 2});
    }
}

void CastTree::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const Id type = std::exchange(mPressed, Id::None); type != Id::None && !mLocked) {
        mWorkspace.selectClass(type);
    }
}

Id CastTree::newParentIn(const QDropEvent& event) const {
    const Project& project = mWorkspace.project();
    const Id type = draggedClass(*event.mimeData(), project);
    const Id under = classOf(itemAt(event.position().toPoint()));
    const Id parent = under == Id::None ? rootClassId : under;
    const bool suits = !mLocked && type != Id::None && parent != directorId && !project.isKindOf(parent, type) &&
                       project.classAt(type).parent != parent;
    return suits ? parent : Id::None;
}

void CastTree::markNewParent(Id parent) {
    mNewParent = parent;
    viewport()->update();
}

void CastTree::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedClass(*event->mimeData(), mWorkspace.project()) != Id::None);
}

void CastTree::dragMoveEvent(QDragMoveEvent* event) {
    markNewParent(newParentIn(*event));
    event->setAccepted(mNewParent != Id::None);
}

void CastTree::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    markNewParent(Id::None);
}

void CastTree::dropEvent(QDropEvent* event) {
    markNewParent(Id::None);
    if (const Id parent = newParentIn(*event); parent != Id::None) {
        event->acceptProposedAction();
        ClassCommands(mWorkspace, this).setParent(draggedClass(*event->mimeData(), mWorkspace.project()), parent);
    }
}

void CastTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (mNewParent == Id::None) {
        return;
    }
    const auto item = mItems.find(mNewParent);
    const QRect box = (item == mItems.end() ? viewport()->rect() : visualItemRect(item->second)).adjusted(2, 1, -2, -1);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::green, 3));
    painter.drawRoundedRect(box, 8, 8);
    painter.setPen(theme::colour("text"));
    painter.drawText(viewport()->rect().adjusted(6, 6, -6, -6), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap,
                     item == mItems.end() ? tr("Take it out of its family")
                                          : tr("Make it a kind of %1").arg(item->second->text(0)));
}

void CastTree::keyPressEvent(QKeyEvent* event) {
    const Id before = classOf(currentItem());
    if (event->key() == Qt::Key_F2 && before != Id::None && before != directorId) {
        ClassCommands(mWorkspace, this).askForName(before);
        return;
    }
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && before != Id::None &&
        before != directorId) {
        mWorkspace.place(before, std::nullopt);
        return;
    }
    if (event->key() == Qt::Key_Delete && before != Id::None && before != directorId) {
        ClassCommands(mWorkspace, this).remove(before);
        return;
    }
    QTreeWidget::keyPressEvent(event);
    if (const Id after = classOf(currentItem()); after != before || event->key() == Qt::Key_Space) {
        mWorkspace.selectClass(after == Id::None ? rootClassId : after);
    }
}

void CastTree::contextMenuEvent(QContextMenuEvent* event) {
    const QTreeWidgetItem* item = event->reason() == QContextMenuEvent::Keyboard ? currentItem() : itemAt(event->pos());
    if (const Id type = classOf(item); type != Id::None && type != directorId && !mLocked) {
        mWorkspace.selectClass(type);
        ClassCommands(mWorkspace, this).popUpMenu(type, event->globalPos());
    }
}

} // namespace mimica
