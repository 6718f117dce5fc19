#include "editor/behaviour/cards/card_menu.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/group_edits.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/behaviour/cards/group_header.h"
#include "editor/core/fields/choices.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/theme.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace mimica {

QAction* CardMenu::add(QMenu& menu, const QString& icon, const QString& text, const Edit& edit) const {
    return menu.addAction(theme::icon(icon), controls::literal(text), mHost,
                          [workspace = mWorkspace, text, edit] { workspace->document().edit(text, edit); });
}

void CardMenu::fill(QMenu& menu) const {
    const Id id = mCard;
    const Id type = owner().id;
    const bool isOwn = type == mViewer;
    if (isOwn) {
        menu.addAction(theme::icon("rename"), tr("Name and Note…"), mHost,
                       [that = *this] { that.askForNameAndNote(); });
        for (const bool up : {true, false}) {
            const Edit shift = [id, up](Project& project) { edits::shiftCard(project, id, up); };
            Project shifted = mWorkspace->project();
            shift(shifted);
            add(menu, up ? "chevron-up" : "chevron-down", up ? tr("Move Up") : tr("Move Down"), shift)
                ->setEnabled(shifted != mWorkspace->project());
        }
        if (type != directorId) {
            addSymmetries(*menu.addMenu(theme::icon("four-ways"), tr("Directions")));
        }
        addGroups(menu);
        const auto place = static_cast<std::size_t>(&card() - owner().cards.data());
        add(menu, "copy", tr("Duplicate"), [original = card(), type, place](Project& project) {
            edits::copyCard(project, original, type, place + 1);
        });
    }
    addClasses(*menu.addMenu(theme::icon("copy"), tr("Copy To")), mWorkspace->project(),
               [workspace = mWorkspace, original = card()](Id other) {
                   workspace->document().edit(tr("Copy Rule"), [&](Project& project) {
                       Card copy = original;
                       copy.group = Id::None;
                       edits::copyCard(project, copy, other, 0);
                   });
                   workspace->selectClass(other);
               });
    const bool pauses = mWorkspace->pausesAt(id);
    // A card that only calls methods has no firing of its own.
    const bool fires = std::ranges::any_of(card().branches, [](const Branch& branch) {
        return std::ranges::any_of(branch.actions, [](const Clause& action) { return !action.isCall(); });
    });
    menu.addAction(theme::icon("pause"), pauses ? tr("Stop Pausing Here") : tr("Pause When It Happens"), mHost,
                   [workspace = mWorkspace, id, pauses] { workspace->setPausesAt(id, !pauses); })
        ->setEnabled(fires || pauses);
    menu.addAction(
            theme::icon("code"), tr("Show ASM-OBJ"), mHost,
            [that = *this] {
                dialogs::showCode(
                    that.mHost, tr("A rule of %1 in ASM-OBJ").arg(QString::fromStdString(that.owner().name)),
                    QString::fromStdString(writeXml(translate(that.mWorkspace->project(), that.owner(), that.card()))));
            })
        ->setVisible(Preferences::isAdvanced());
    if (isOwn) {
        menu.addSeparator();
        add(menu, "delete", tr("Delete Rule"), [id](Project& project) { edits::deleteCard(project, id); });
    }
}

void CardMenu::askForNameAndNote() const {
    constexpr int longestNote = 500;
    // The card's own widget may be gone before the dialog closes.
    auto* dialog = new QDialog(mHost->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name and note"));
    dialog->setMinimumWidth(440);
    auto* form = new QFormLayout(dialog);
    const auto addField = [form](const QString& title, const std::string& text, int longest) {
        auto* field = new QLineEdit(QString::fromStdString(text));
        field->setAccessibleName(title);
        field->setMaxLength(std::max(longest, static_cast<int>(field->text().size())));
        form->addRow(title, field);
        return field;
    };
    const QLineEdit* name = addField(tr("Name"), card().name, limits::nameLength);
    const QLineEdit* note = addField(tr("Note"), card().note, longestNote);
    form->addRow(controls::closingRow(*dialog, controls::confirm(*dialog, "done", tr("Done"))));
    QObject::connect(dialog, &QDialog::accepted, dialog, [workspace = mWorkspace, id = mCard, name, note] {
        workspace->document().edit(tr("Name Rule"), [&](Project& project) {
            project.cardAt(id).name = name->text().simplified().toStdString();
            project.cardAt(id).note = note->text().simplified().toStdString();
        });
    });
    dialog->open();
}

void CardMenu::addSymmetries(QMenu& menu) const {
    using enum Symmetry;
    for (const auto& [icon, symmetry] : {std::pair("step", AsDrawn), std::pair("mirror", EitherSide),
                                         std::pair("dice", AnyDirection), std::pair("four-ways", EveryDirection)}) {
        add(menu, icon, Sentences::symmetry(symmetry), [id = mCard, chosen = symmetry](Project& project) {
            project.cardAt(id).symmetry = chosen;
        })->setEnabled(symmetry != card().symmetry);
    }
}

void CardMenu::addGroups(QMenu& menu) const {
    using enum Group::Mode;
    const Id id = mCard;
    QMenu& groups = *menu.addMenu(theme::icon("group"), tr("Put in a Group"));
    for (const Group& group : owner().groups) {
        if (group.id != card().group) {
            add(groups, group.isPlain() ? "group" : "method",
                GroupHeader::titleOf(mWorkspace->project(), owner(), group),
                [id, joined = group.id](Project& project) { edits::joinGroup(project, id, joined); });
        }
    }
    groups.addSeparator();
    for (const Group::Mode mode : {First, Random, Turns, All}) {
        add(groups, "add", tr("New: %1").arg(Sentences::mode(mode)), [id, type = owner().id, mode](Project& project) {
            edits::joinGroup(project, id, Id::None);
            edits::joinGroup(project, id, edits::addGroup(project, type, {.mode = mode}));
        });
    }
    if (card().group != Id::None) {
        add(menu, "group", tr("Take Out of Its Group"),
            [id](Project& project) { edits::joinGroup(project, id, Id::None); });
    }
    if (owner().id != directorId && Preferences::isAdvanced()) {
        add(menu, "method", tr("Make It a Method"),
            [id, name = methodName()](Project& project) { edits::makeMethod(project, id, name); });
    }
}

std::string CardMenu::methodName() const {
    const Branch& branch = card().branches.front();
    if (branch.actions.empty() || branch.actions.front().isCall()) {
        return tr("act").toStdString();
    }
    const Sentences words({mWorkspace->project(), owner().id, branch, card().frame});
    return words.clause(branch.actions.front()).section(' ', 0, 0).toStdString();
}

void CardMenu::doDifferently() const {
    mWorkspace->document().edit(tr("Do This Differently"),
                                [id = mCard, viewer = mViewer, name = methodName()](Project& project) {
                                    edits::overrideCard(project, id, viewer, name);
                                });
}

} // namespace mimica
