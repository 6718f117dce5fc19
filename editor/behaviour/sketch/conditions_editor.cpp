#include "editor/behaviour/sketch/conditions_editor.h"

#include "editor/behaviour/sketch/clause_chip.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace mimica {

ConditionsEditor::ConditionsEditor(Workspace& workspace, const Sketch& sketch, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mSketch(sketch),
      mPicture(new SketchPicture(workspace, sketch, Side::Before)), mChips(new QVBoxLayout) {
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
    discardContents(*mChips);
    for (const Clause& condition : mSketch.branch().conditions) {
        mChips->addWidget(chipOf(condition), 0, Qt::AlignLeft);
    }
}

SketchMenus ConditionsEditor::menus() {
    return {mWorkspace, mSketch, this, [this](const Change& change) { apply(change); }};
}

void ConditionsEditor::apply(const Change& change) {
    Sketch sketch = mSketch;
    change(sketch);
    Q_EMIT edited(sketch);
}

QWidget* ConditionsEditor::chipOf(const Clause& condition) {
    return ClauseChip::make(
        condition, ClauseChip::phraseOf(Sentences(mSketch.context()), condition), this, [this] { return menus(); },
        [this](const Change& change) { apply(change); });
}

} // namespace mimica
