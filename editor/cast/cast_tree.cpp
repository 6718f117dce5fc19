#include "editor/cast/cast_tree.h"

#include "editor/cast/class_commands.h"
#include "editor/challenge/lock_mark.h"
#include "editor/widgets/choices.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/portraits.h"

#include <QApplication>
#include <QDrag>
#include <QMouseEvent>
#include <QScrollBar>

namespace mimica {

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
    connect(&workspace, &Workspace::projectChanged, this, &CastTree::rebuild);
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
            item->setToolTip(0, controls::tip(tr("%1: drag it onto the stage or a card").arg(item->text(0))));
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
    for (const auto& [type, item] : mItems) {
        LockMark::put(*item, project, type);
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
        auto* drag = new QDrag(this);
        drag->setMimeData(dragDataOf(type));
        drag->setPixmap(iconOf(mWorkspace.project(), type).pixmap(portraitSide));
        drag->setHotSpot({portraitSide / 2, portraitSide / 2});
        drag->exec(Qt::CopyAction);
    }
}

void CastTree::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const Id type = std::exchange(mPressed, Id::None); type != Id::None && !mLocked) {
        mWorkspace.selectClass(type);
    }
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
