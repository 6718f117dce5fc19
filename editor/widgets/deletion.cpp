#include "editor/widgets/deletion.h"

#include "asmobj/visual/references.h"
#include "editor/text/sentences.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/portraits.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace mimica {
namespace {

/// Lists what a deletion would cost, by comparing the project before and after it.
class Deletion {
    Q_DECLARE_TR_FUNCTIONS(mimica::Deletion)

public:
    Deletion(const Project& before, const std::function<void(Project&)>& remove) : mBefore(before), mAfter(before) {
        if (attempt([&] { remove(mAfter); })) {
            mend(mAfter);
            std::ranges::for_each(before.cardOwners(), [this](const CharacterClass* type) { compare(*type); });
            for (std::size_t index = 0; index < before.scenes.size(); ++index) {
                compare(before.scenes[index], mAfter.scenes[index]);
            }
            compareWatchers();
            if (before.legend != mAfter.legend) {
                mUses.emplace_back(QIcon(), tr("The legend for text levels uses it."));
            }
        }
    }

    [[nodiscard]] bool isFree() const { return mUses.empty(); }

    [[nodiscard]] QDialog* dialog(QWidget* host, const QString& name) const {
        auto* dialog = new QDialog(host->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Delete"));
        auto* list = new QListWidget;
        list->setAccessibleName(tr("What uses it"));
        list->setWordWrap(true);
        list->setSpacing(3);
        // A bar that came later would narrow the rows after their heights were set.
        list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        list->setTextElideMode(Qt::ElideNone);
        list->setIconSize({28, 28});
        list->setSelectionMode(QAbstractItemView::NoSelection);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const auto& [icon, text] : mUses) {
            list->addItem(new QListWidgetItem(icon, text));
        }
        QPushButton* keep = controls::button({}, tr("Keep it"), "", [dialog] { dialog->reject(); });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(controls::paragraph(tr("Undo brings it all back."), "hint"), 1);
        buttons->addWidget(keep);
        buttons->addWidget(controls::button("delete", tr("Delete it"), "", [dialog] { dialog->accept(); }));
        auto* column = new QVBoxLayout(dialog);
        column->addWidget(controls::paragraph(tr("“%1” is in use. Delete it anyway?").arg(name), "heading"));
        column->addWidget(list);
        column->addLayout(buttons);
        keep->setFocus();
        dialog->resize(640, 420);
        return dialog;
    }

private:
    void compare(const CharacterClass& type) {
        const QIcon icon = iconOf(mBefore, type.id);
        if (const CharacterClass* now = mAfter.findClass(type.id); now != nullptr && now->parent != type.parent) {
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
            if (const Card* now = mAfter.findCard(card.id); now == nullptr || *now != card) {
                mUses.emplace_back(
                    icon, (now == nullptr ? tr("This rule would go. %1") : tr("This rule would be switched off. %1"))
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
        if (mBefore.netEvents != mAfter.netEvents && mBefore.net == mAfter.net) {
            mUses.emplace_back(QIcon(), tr("A transition of the net waits for it, and would then fire sooner."));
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
    Project mAfter;
    std::vector<std::pair<QIcon, QString>> mUses;
};

} // namespace

void confirmDeletion(QWidget* host, Document& document, const QString& name,
                     const std::function<void(Project&)>& remove) {
    const auto perform = [&document, name, remove] { document.edit(Deletion::tr("Delete %1").arg(name), remove); };
    if (const Deletion deletion(*document.project(), remove); deletion.isFree()) {
        perform();
    } else {
        QDialog* dialog = deletion.dialog(host, name);
        QObject::connect(dialog, &QDialog::accepted, &document, perform);
        dialog->open();
    }
}

} // namespace mimica
