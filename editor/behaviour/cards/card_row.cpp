#include "editor/behaviour/cards/card_row.h"

#include "editor/behaviour/cards/card_advice.h"
#include "editor/behaviour/sketch/branch_line.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace mimica {

CardRow::CardRow(Workspace& workspace, Id card, Id viewer, QWidget* parent)
    : CardFrame(workspace, card, viewer, parent), mLines(new QVBoxLayout(this)) {
    setProperty("closed", true);
    setCursor(Qt::PointingHandCursor);
    mLines->setContentsMargins(8, 1, 6, 1);
    mLines->setSpacing(0);
    CardRow::refresh();
}

void CardRow::refresh() {
    CardFrame::refresh();
    discardContents(*mLines);
    const auto add = [this](QWidget* line) {
        line->setAttribute(Qt::WA_TransparentForMouseEvents);
        mLines->addWidget(line);
        line->show();
    };
    if (!card().name.empty()) {
        add(controls::paragraph(QString::fromStdString(card().name), "phrase"));
    }
    for (std::size_t index = 0; index < card().branches.size(); ++index) {
        add(branchLine(workspace().document().project(), viewer(), card(), index, index == 0 ? sign() : nullptr));
    }
    setToolTip(card().note.empty() ? tr("Click to open this rule, or drag it to another place")
                                   : controls::tip(QString::fromStdString(card().note)));
}

QWidget* CardRow::sign() const {
    const bool hasAdvice = CardAdvice::isUrgent(workspace(), cardId());
    if (card().enabled && !hasAdvice && !workspace().pausesAt(cardId())) {
        return nullptr;
    }
    auto* mark = new QLabel;
    mark->setPixmap(theme::icon(!card().enabled ? "switched-off" : hasAdvice ? "warning" : "pause").pixmap(20));
    mark->setAccessibleName(!card().enabled ? tr("Switched off")
                            : hasAdvice     ? tr("Open it for advice")
                                            : tr("Pauses when it happens"));
    return mark;
}

} // namespace mimica
