#include "editor/behaviour/sketch/clause_chip.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace mimica {

QString ClauseChip::phraseOf(const Sentences& words, Clause clause) {
    clause.negated = false;
    return words.clause(clause);
}

QString ClauseChip::textOf(const Sentences& words, const Clause& clause) {
    const QString phrase = phraseOf(words, clause);
    return clause.anyOf == Id::None ? phrase : tr("one of those: %1").arg(phrase);
}

QWidget* ClauseChip::make(const Clause& clause, const QString& text, QWidget* host,
                          const std::function<SketchMenus()>& menus, const std::function<void(const Change&)>& apply) {
    constexpr int widestText = 330;
    auto* chip = new QWidget;
    auto* row = new QHBoxLayout(chip);
    row->setContentsMargins({});
    row->setSpacing(1);
    if (clause.kind->isCondition()) {
        row->addWidget(
            controls::iconTool(clause.negated ? "no" : "yes", clause.negated ? tr("Must not be so") : tr("Must be so"),
                               [apply, id = clause.id] { apply([id](Sketch& sketch) { sketch.negate(id); }); }));
    }
    const bool isBroken = menus().isBroken(clause);
    QToolButton* button =
        controls::tool({}, host->fontMetrics().elidedText(text, Qt::ElideRight, widestText), "chip", {});
    button->setProperty("broken", isBroken);
    button->setAccessibleDescription(isBroken ? tr("Something that this needs is missing") : QString());
    QObject::connect(button, &QToolButton::clicked, host, [host, menus, clause, button, isBroken] {
        if (clause.isSearch() && !isBroken) {
            QMenu* menu = controls::menu(host);
            menus().addAreaChoices(*menu, clause.id);
            controls::popUpBelow(menu, button);
        } else {
            menus().openForm(clause);
        }
    });
    button->setToolTip(controls::tip(text));
    row->addWidget(button);
    return chip;
}

} // namespace mimica
