#include "editor/hierarchy/cast/cast_pane.h"

#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/cast/cast_tree.h"
#include "editor/hierarchy/cast/class_commands.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace mimica {

CastPane::CastPane(Workspace& workspace, QAction* familyTree, QWidget* parent)
    : QFrame(parent), mTree(new CastTree(workspace)), mNew(controls::button("add", tr("New"), "", [this, &workspace] {
          ClassCommands(workspace, this).askForNew(rootClassId);
      })) {
    setObjectName("panel");
    mNew->setToolTip(tr("Make a new kind of character"));
    QToolButton* tree = controls::tool("tree", {}, "", {});
    tree->setDefaultAction(familyTree);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(mTree, 1);
    layout->addWidget(mNew);
    layout->addWidget(tree, 0, Qt::AlignHCenter);
    mNew->setObjectName("newCharacter");
}

void CastPane::setLocked(bool locked) {
    mTree->setLocked(locked);
    mNew->setEnabled(!locked);
}

} // namespace mimica
