#include "editor/behaviour/sketch/repair_menu.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QMenu>

namespace mimica {

namespace {

struct RepairMenu {
    Q_DECLARE_TR_FUNCTIONS(mimica::RepairMenu)
};

} // namespace

void addReplacements(QMenu& menu, const Project& project, const NamedPart& missing, const std::vector<NamedPart>& parts,
                     const std::function<void(Id)>& choose) {
    for (const NamedPart& part : parts) {
        const bool isClass = part.kind == NamedPart::Kind::Class;
        const QString name = isClass ? Sentences::noun(project, part.id) : QString::fromStdString(part.name);
        menu.addAction(isClass ? iconOf(project, part.id) : QIcon(),
                       controls::literal(RepairMenu::tr("Use “%1” instead").arg(name)), &menu,
                       [choose, id = part.id] { choose(id); });
    }
    if (parts.empty()) {
        menu.addAction(controls::literal(RepairMenu::tr("There is no other. Make a new one called “%1”")
                                             .arg(QString::fromStdString(missing.name))))
            ->setEnabled(false);
    }
}

} // namespace mimica
