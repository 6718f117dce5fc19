#include "editor/challenge/conditions_editor.h"

#include "asmobj/visual/kinds.h"
#include "editor/behaviour/sketch_picture.h"
#include "editor/text/sentences.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace mimica {

ConditionsEditor::ConditionsEditor(const Sketch& sketch, QWidget* parent)
    : QWidget(parent), mSketch(sketch), mPicture(new SketchPicture(sketch, Side::Before)), mChips(new QVBoxLayout) {
    mPicture->setToolTip(tr("Right-click a character to say what must be under it or near it"));
    connect(&mPicture->surface(), &SketchSurface::edited, this,
            [this] { Q_EMIT edited(Sketch(mPicture->surface().sketch())); });
    QToolButton* add = controls::tool({}, tr("+ Condition"), "link", {});
    connect(add, &QToolButton::clicked, this, [this, add] {
        QMenu* menu = controls::menu(this);
        menus().addConditions(*menu);
        controls::popUpBelow(menu, add);
    });
    mChips->setSpacing(2);
    auto* column = new QVBoxLayout;
    column->addLayout(mChips);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->addWidget(mPicture, 0, Qt::AlignTop);
    row->addLayout(column, 1);
    present(sketch);
}

void ConditionsEditor::present(const Sketch& sketch) {
    mSketch = sketch;
    mPicture->present(sketch, true);
    while (const std::unique_ptr<QLayoutItem> old{mChips->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const Clause& condition : mSketch.branch().conditions) {
        mChips->addWidget(chipOf(condition), 0, Qt::AlignLeft);
    }
}

SketchMenus ConditionsEditor::menus() {
    return {mSketch, this, [this](const Change& change) { apply(change); }};
}

void ConditionsEditor::apply(const Change& change) {
    Sketch sketch = mSketch;
    change(sketch);
    Q_EMIT edited(sketch);
}

QWidget* ConditionsEditor::chipOf(const Clause& condition) {
    constexpr int widestText = 330;
    // The tick or cross beside it says the rest.
    Clause plain = condition;
    plain.negated = false;
    const QString text = Sentences(mSketch.context()).clause(plain);
    QToolButton* button = controls::tool({}, fontMetrics().elidedText(text, Qt::ElideRight, widestText), "chip", {});
    button->setToolTip(controls::tip(text));
    connect(button, &QToolButton::clicked, this, [this, condition, button] {
        if (condition.is(kinds::area())) {
            QMenu* menu = controls::menu(this);
            menus().addAreaChoices(*menu, condition.id);
            controls::popUpBelow(menu, button);
        } else {
            menus().openForm(condition);
        }
    });
    auto* chip = new QWidget;
    auto* row = new QHBoxLayout(chip);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(controls::iconTool(
        condition.negated ? "no" : "yes", condition.negated ? tr("Must not be so") : tr("Must be so"),
        [this, id = condition.id] { apply([id](Sketch& sketch) { sketch.negate(id); }); }));
    row->addWidget(button);
    return chip;
}

} // namespace mimica
