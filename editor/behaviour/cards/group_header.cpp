#include "editor/behaviour/cards/group_header.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/group_edits.h"
#include "asmobj/visual/edit/habits.h"
#include "editor/behaviour/sketch/clause_form.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace mimica {

GroupHeader::GroupHeader(Workspace& workspace, const CharacterClass& owner, Group group, bool editable, QWidget* parent)
    : QFrame(parent), mWorkspace(workspace), mOwner(owner.id), mGroup(std::move(group)) {
    setObjectName("group");
    auto* icon = new QLabel;
    const char* special = mGroup.scene == Id::None ? "method" : "flag";
    icon->setPixmap(theme::icon(mGroup.isPlain() ? "group" : special).pixmap(20));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(icon);
    row->addWidget(controls::paragraph(titleOf(workspace.project(), owner, mGroup), "phrase"), 1);
    if (mGroup.scene != Id::None) {
        for (const auto& [text, outcome] :
             {std::pair(tr("+ Win"), Outcome::Won), std::pair(tr("+ Lose"), Outcome::Lost)}) {
            QToolButton* button = controls::tool({}, text, "link", {});
            connect(button, &QToolButton::clicked, this,
                    [this, button, ending = outcome] { offerGoals(button, ending); });
            row->addWidget(button);
        }
        return;
    }
    QToolButton* mode = controls::tool({}, Sentences::mode(mGroup.mode), "chip", {});
    QToolButton* more = controls::iconTool("more", tr("More about this group"), {});
    connect(mode, &QToolButton::clicked, this, [this, mode] { offerModes(mode); });
    connect(more, &QToolButton::clicked, this, [this, more] { openMenu(more); });
    row->addWidget(mode);
    row->addWidget(more);
    mode->setEnabled(editable);
    more->setVisible(editable);
}

QString GroupHeader::titleOf(const Project& project, const CharacterClass& owner, const Group& group) {
    if (const Scene* scene = project.findScene(group.scene)) {
        return tr("Goals of “%1”").arg(QString::fromStdString(scene->name));
    }
    if (group.method() != Id::None) {
        return (group.overrides == Id::None ? tr("How to “%1”") : tr("How to “%1”, differently"))
            .arg(Sentences::name(project, group.method()));
    }
    return tr("Group %1").arg(std::ranges::count_if(owner.groups, [&](const Group& one) {
        return one.isPlain() && one.id <= group.id;
    }));
}

void GroupHeader::change(const QString& description, const std::function<void(Group&)>& edit) {
    mWorkspace.document().edit(description, [&](Project& project) {
        edit(*std::ranges::find(project.classAt(mOwner).groups, mGroup.id, &Group::id));
    });
}

void GroupHeader::offerModes(const QWidget* anchor) {
    using enum Group::Mode;
    QMenu* menu = controls::menu(this);
    for (const Group::Mode mode : {All, First, Random, Turns}) {
        menu->addAction(Sentences::mode(mode), this,
                        [this, mode] { change(tr("Change Group"), [mode](Group& group) { group.mode = mode; }); });
    }
    controls::popUpBelow(menu, anchor);
}

void GroupHeader::openMenu(const QWidget* anchor) {
    QMenu* menu = controls::menu(this);
    const auto add = [&](const char* icon, const QString& text, void (*edit)(Project&, Id, Id)) {
        menu->addAction(theme::icon(icon), text, this, [this, text, edit] {
            mWorkspace.document().edit(text, [&](Project& project) { edit(project, mOwner, mGroup.id); });
        });
    };
    menu->addAction(theme::icon("add"), tr("Add an Empty Rule"), this, [this] { addCard(std::nullopt); });
    if (!mGroup.name.empty()) {
        menu->addAction(theme::icon("rename"), tr("Rename…"), this, &GroupHeader::askForName);
    }
    if (mGroup.overrides != Id::None) {
        menu->addAction(theme::icon("tree"), tr("Also Do It the Inherited Way"), this, [this] {
            addCard(Clause::of(kinds::call()).set("method", mGroup.overrides).set("inherited", true));
        });
    } else {
        add("group", tr("Ungroup"), edits::dissolveGroup);
    }
    add("delete", tr("Delete, With Its Rules"), edits::deleteGroup);
    controls::popUpBelow(menu, anchor);
}

void GroupHeader::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("How to…"));
    dialog->setTextValue(QString::fromStdString(mGroup.name));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        if (!name.simplified().isEmpty()) {
            change(tr("Rename"), [&](Group& group) { group.name = name.simplified().toStdString(); });
        }
    });
    dialog->open();
}

void GroupHeader::offerGoals(const QWidget* anchor, Outcome outcome) {
    const Project& project = mWorkspace.project();
    const Clause end = Clause::of(kinds::end()).set("outcome", std::string(outcomeNames[outcome]));
    QMenu* menu = controls::menu(this);
    const auto offer = [&](const QIcon& icon, const Clause& condition) {
        const Branch none;
        const QString phrase = Sentences({project, directorId, none, Frame::World}).clause(condition);
        menu->addAction(icon, controls::literal(tr("When %1").arg(phrase)), this,
                        [this, end, condition] { addCard(end, condition); });
    };
    for (const Id type : habits::removedClasses(project)) {
        offer(iconOf(project, type), Clause::of(kinds::count()).set("class", type));
    }
    for (const Variable& variable : project.variables) {
        // A score wins a game, and running out of lives or time loses it.
        if (isNumeric(typeOf(variable.initial)) &&
            habits::countsDown(project, variable) == (outcome == Outcome::Lost)) {
            Clause test = Clause::of(kinds::compare());
            chooseVariable(test, variable, project);
            offer(theme::icon("values"), test);
        }
    }
    if (menu->isEmpty()) {
        delete menu;
        addCard(end);
        return;
    }
    menu->addAction(theme::icon("add"), tr("When something else happens…"), this, [this, end] { addCard(end); });
    controls::popUpBelow(menu, anchor);
}

void GroupHeader::addCard(const std::optional<Clause>& action, const std::optional<Clause>& condition) {
    mWorkspace.document().edit(tr("Add Rule"), [&](Project& project) {
        Card card{.id = project.newId(),
                  .frame = mOwner == directorId ? Frame::World : Frame::FirstPerson,
                  .branches = {{project.newId()}}};
        if (action) {
            card.branches.front().actions.push_back(*action);
            card.branches.front().actions.back().id = project.newId();
        }
        if (condition) {
            card.branches.front().conditions.emplace_back(*condition).id = project.newId();
        }
        project.classAt(mOwner).cards.push_back(card);
        edits::joinGroup(project, card.id,
                         mGroup.scene == Id::None ? mGroup.id : edits::goalsOf(project, mGroup.scene));
    });
}

} // namespace mimica
