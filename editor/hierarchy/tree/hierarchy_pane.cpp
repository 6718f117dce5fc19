#include "editor/hierarchy/tree/hierarchy_pane.h"

#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/tree/class_form.h"
#include "editor/hierarchy/tree/tree_diagram.h"
#include "editor/values/variable_list.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mimica {

HierarchyPane::HierarchyPane(Workspace& workspace, QWidget* parent) : QWidget(parent) {
    const ClassCommands commands(workspace, this);
    QPushButton* remove = controls::button(
        "delete", tr("Delete"), "", [commands, &workspace] { commands.remove(workspace.selectedCharacterClass()); });
    auto* bar = new QFrame;
    bar->setObjectName("panel");
    auto* buttons = new QHBoxLayout(bar);
    buttons->setContentsMargins(10, 6, 10, 6);
    buttons->addWidget(controls::button("add", tr("New kind of this"), "", [commands, &workspace] {
        commands.askForNew(workspace.selectedCharacterClass());
    }));
    buttons->addWidget(remove);
    buttons->addWidget(controls::button("rules", tr("Its rules"), "", [this] { Q_EMIT rulesWanted(); }));
    buttons->addStretch();
    buttons->addWidget(controls::button("close", tr("Back to the stage"), "", [this] { Q_EMIT closed(); }));

    auto* diagram = new TreeDiagram(workspace);
    QLabel* hint = controls::paragraph(
        tr("Drag a character onto another to make it a kind of that one. It then follows those rules too."), "hint");
    hint->setContentsMargins(10, 6, 10, 0);
    auto* attributes = new VariableList(workspace);
    auto* page = new QWidget;
    QScrollArea* scroller = controls::scrolling(page);
    (new QVBoxLayout(this))->addWidget(scroller);
    this->layout()->setContentsMargins({});
    diagram->setMinimumHeight(200);
    attributes->setMinimumWidth(330);
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar, 0, 0, 1, 2);
    layout->addWidget(diagram, 1, 0, 1, 2);
    layout->addWidget(hint, 2, 0, 1, 2);
    layout->addWidget(new ClassForm(workspace), 3, 0);
    layout->addWidget(attributes, 3, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(1, 1);

    setFocusProxy(diagram);

    const auto follow = [&workspace, attributes, remove] {
        attributes->showAttributesOf(workspace.selectedCharacterClass());
        remove->setEnabled(workspace.selectedCharacterClass() != rootClassId);
    };
    connect(&workspace, &Workspace::selectionChanged, this, follow);
    connect(&workspace, &Workspace::changed, this, follow);
    connect(diagram, &TreeDiagram::opened, this, &HierarchyPane::rulesWanted);
    follow();
}

} // namespace mimica
