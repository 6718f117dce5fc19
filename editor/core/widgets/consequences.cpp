#include "editor/core/widgets/consequences.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace mimica {
namespace {

/// Lists what an edit would cost, by comparing the project before and after it.
class Consequences {
    Q_DECLARE_TR_FUNCTIONS(mimica::Consequences)

public:
    struct Question {
        /// The title of the dialog, and the name of the undo step.
        QString title;
        QString heading;
        QString no;
        QString yes;
        /// The icon of the `yes` button.
        QString icon;
    };

    static void confirm(QWidget* host, Document& document, const Question& question, const Document::Change& change) {
        const auto perform = [&document, title = question.title, change] { document.edit(title, change); };
        // An edit that will be refused has no consequences to list, and reports its own error when it is performed.
        const ProjectPtr after = document.preview(change).value_or(document.project());
        if (const Consequences consequences(*document.project(), *after); consequences.mUses.empty()) {
            perform();
        } else {
            QDialog* dialog = consequences.dialog(host, question);
            QObject::connect(dialog, &QDialog::accepted, &document, perform);
            dialog->open();
        }
    }

private:
    Consequences(const Project& before, const Project& after) : mBefore(before), mAfter(after) {
        std::ranges::for_each(before.cardOwners(), [this](const CharacterClass* type) { compare(*type); });
        for (std::size_t index = 0; index < before.scenes.size(); ++index) {
            compare(before.scenes[index], mAfter.scenes[index]);
        }
        compareWatchers();
        if (before.legend != mAfter.legend) {
            mUses.emplace_back(QIcon(), tr("The legend for text levels uses it."));
        }
    }

    [[nodiscard]] QDialog* dialog(QWidget* host, const Question& question) const {
        auto* dialog = new QDialog(host->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(question.title);
        auto* list = new QListWidget;
        list->setAccessibleName(tr("What uses it"));
        list->setWordWrap(true);
        list->setSpacing(3);
        // A scroll bar that appeared later would narrow the rows after their heights were set.
        list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        list->setTextElideMode(Qt::ElideNone);
        list->setIconSize({28, 28});
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const auto& [icon, text] : mUses) {
            list->addItem(new QListWidgetItem(icon, text));
        }
        QPushButton* keep = controls::button({}, question.no, "", [dialog] { dialog->reject(); });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(controls::paragraph(tr("Undo brings it all back."), "hint"), 1);
        buttons->addWidget(keep);
        buttons->addWidget(controls::button(question.icon, question.yes, "", [dialog] { dialog->accept(); }));
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(controls::paragraph(question.heading, "heading"));
        column->addWidget(list);
        column->addLayout(buttons);
        keep->setFocus();
        dialog->resize(640, 420);
        return dialog;
    }

    void compare(const CharacterClass& type) {
        const QIcon icon = iconOf(mBefore, type.id);
        if (const CharacterClass* now = mAfter.findClass(type.id);
            now != nullptr && now->parent != type.parent && mAfter.findClass(type.parent) == nullptr) {
            mUses.emplace_back(
                icon,
                tr("%1 is a kind of it, and would lose its rules and values.").arg(QString::fromStdString(type.name)));
        }
        if (const CharacterClass* now = mAfter.findClass(type.id);
            now != nullptr &&
            (now->motions != type.motions || now->lens != type.lens || now->lifetime != type.lifetime)) {
            mUses.emplace_back(icon,
                               tr("The animation or the camera of %1 uses it.").arg(QString::fromStdString(type.name)));
        }
        for (const Card& card : type.cards) {
            if (const Card* now = mAfter.findCard(card.id);
                now == nullptr || std::ranges::count(mBroken, card.id) > 0) {
                mUses.emplace_back(icon, (now == nullptr ? tr("This rule would go. %1")
                                                         : tr("This rule would stop, and wait for what it needs. %1"))
                                             .arg(Sentences::quote(mBefore, card.branches.front().id)));
            }
        }
    }

    void compareWatchers() {
        for (const Variable& variable : mBefore.variables) {
            if (const Variable* now = mAfter.findWorldVariable(variable.id); now != nullptr && *now != variable) {
                mUses.emplace_back(QIcon(),
                                   tr("“%1” would lose its formula.").arg(QString::fromStdString(variable.name)));
            }
        }
        if (mBefore.dashboard != mAfter.dashboard) {
            mUses.emplace_back(QIcon(), tr("The dashboard uses it."));
        }
        if (std::ranges::any_of(mAfter.netEvents, [this](const Branch& event) {
                return missingIn({mAfter, directorId, event, Frame::World}).size() >
                       missingIn({mBefore, directorId, mBefore.eventOf(event.id), Frame::World}).size();
            })) {
            mUses.emplace_back(QIcon(), tr("A transition of the net waits for it, and would no longer fire."));
        }
        if (mBefore.timeline != mAfter.timeline) {
            mUses.emplace_back(QIcon(), tr("The timeline uses it."));
        }
    }

    void compare(const Scene& scene, const Scene& now) {
        const QString name = QString::fromStdString(scene.name);
        if (const std::size_t gone = scene.placements->size() - now.placements->size(); gone > 0) {
            mUses.emplace_back(QIcon(),
                               tr("Characters that would leave the scene “%1”: %2").arg(name, QString::number(gone)));
        } else if (scene.fills != now.fills) {
            mUses.emplace_back(QIcon(), tr("The set-up of the scene “%1” uses it.").arg(name));
        } else if (scene != now) {
            mUses.emplace_back(QIcon(), tr("Characters in the scene “%1” start with it set.").arg(name));
        }
    }

    const Project& mBefore;
    const Project& mAfter;
    std::vector<Id> mBroken = newlyBrokenCards(mBefore, mAfter);
    std::vector<std::pair<QIcon, QString>> mUses;
};

} // namespace

void confirmDeletion(QWidget* host, Document& document, const QString& name, const Document::Change& remove) {
    Consequences::confirm(host, document,
                          {Consequences::tr("Delete %1").arg(name),
                           Consequences::tr("“%1” is in use. Delete it anyway?").arg(name), Consequences::tr("Keep it"),
                           Consequences::tr("Delete it"), "delete"},
                          remove);
}

void confirmNewParent(QWidget* host, Document& document, Id type, Id parent) {
    const Project& project = *document.project();
    const QString heading =
        Consequences::tr("“%1” would lose something that its family gives it. Change its family anyway?")
            .arg(Sentences::noun(project, type));
    Consequences::confirm(host, document,
                          {Consequences::tr("Change Family"), heading, Consequences::tr("Leave it"),
                           Consequences::tr("Change it"), "tree"},
                          [type, parent](Project& edited) { edited.classAt(type).parent = parent; });
}

} // namespace mimica
