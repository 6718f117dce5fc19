#include "editor/behaviour/sketch/branch_editor.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/glide.h"
#include "editor/behaviour/sketch/arrow_sign.h"
#include "editor/behaviour/sketch/clause_chip.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace mimica {
namespace {

/// Pictures wider than this many pixels are stacked vertically.
constexpr int widestSideBySide = 6 * SketchPicture::cellPixels + 8;
/// The condition and action chips are stacked vertically if together they are wider than this many pixels.
constexpr int chipRowRoom = 400;

} // namespace

BranchEditor::BranchEditor(Workspace& workspace, const Sketch& sketch, bool isOtherwise, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mSketch(sketch), mIsOtherwise(isOtherwise),
      mBefore(new SketchPicture(workspace, sketch, Side::Before)),
      mAfter(new SketchPicture(workspace, sketch, Side::After)), mArrow(new ArrowSign(ArrowSign::Meaning::Then)),
      mPictures(new QGridLayout), mChipColumns(new QHBoxLayout), mSentence(controls::paragraph({})),
      mButtons(new QWidget) {
    for (SketchPicture* picture : {mBefore, mAfter}) {
        connect(&picture->surface(), &SketchSurface::edited, this,
                [this, picture] { Q_EMIT edited(Sketch(picture->surface().sketch())); });
    }
    mSentence->setObjectName("sentence");

    auto* buttons = new QHBoxLayout(mButtons);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    buttons->addStretch();
    for (const auto& [text, fill] : {std::pair(tr("+ Condition"), &SketchMenus::addConditions),
                                     std::pair(tr("+ Action"), &SketchMenus::addActions)}) {
        QToolButton* button = controls::tool({}, text, "link", {});
        connect(button, &QToolButton::clicked, this, [this, button, add = fill] {
            QMenu* menu = controls::menu(this);
            (menus().*add)(*menu);
            controls::popUpBelow(menu, button);
        });
        addButton(button);
    }

    for (QBoxLayout*& column : mChips) {
        column = new QVBoxLayout;
        column->setSpacing(2);
        column->setAlignment(Qt::AlignTop);
        mChipColumns->addLayout(column);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    mPictures->setSpacing(0);
    layout->addLayout(mChipColumns);
    layout->addLayout(mPictures);
    layout->addWidget(mSentence);
    layout->addWidget(mButtons);
    present(sketch, true);
}

void BranchEditor::present(const Sketch& sketch, bool editable) {
    mSketch = sketch;
    mBefore->present(sketch, editable);
    mAfter->present(sketch, editable);
    arrangePictures();
    const bool isComplete = !sketch.branch().conditions.empty() && !sketch.branch().actions.empty();
    const bool areIdle = mHidesIdlePictures && (isComplete || !editable) && !showsSomething(sketch, Side::Both);
    for (QWidget* part : std::array<QWidget*, 3>{mBefore, mArrow, mAfter}) {
        part->setHidden(areIdle);
    }
    showChips(editable);
    mSentence->setText(Sentences(sketch.context()).branch(mIsOtherwise, sketch.symmetry()));
    mButtons->setVisible(editable);
}

void BranchEditor::addButton(QWidget* button) {
    auto* row = static_cast<QBoxLayout*>(mButtons->layout());
    row->insertWidget(row->count() - 1, button);
}

SketchMenus BranchEditor::menus() {
    return {mWorkspace, mSketch, this, [this](const Change& change) { apply(change); }};
}

void BranchEditor::apply(const Change& change) {
    Sketch sketch = mSketch;
    change(sketch);
    Q_EMIT edited(sketch);
}

void BranchEditor::arrangePictures() {
    const bool stacked = mBefore->width() > widestSideBySide;
    for (QWidget* part : std::array<QWidget*, 3>{mBefore, mArrow, mAfter}) {
        mPictures->removeWidget(part);
    }
    mArrow->setMeaning(stacked ? ArrowSign::Meaning::ThenBelow : ArrowSign::Meaning::Then);
    mPictures->addWidget(mBefore, 0, stacked ? 1 : 0, Qt::AlignCenter);
    mPictures->addWidget(mArrow, stacked ? 1 : 0, 1, Qt::AlignCenter);
    mPictures->addWidget(mAfter, stacked ? 2 : 0, stacked ? 1 : 2, Qt::AlignCenter);
}

void BranchEditor::showChips(bool editable) {
    const Sentences words(mSketch.context());
    const std::array lists{&mSketch.branch().conditions, &mSketch.branch().actions};
    std::array<int, 2> widths{};
    for (std::size_t side = 0; side < lists.size(); ++side) {
        discardContents(*mChips.at(side));
        for (const Clause& clause : *lists.at(side)) {
            if (!clause.isPictured() || !missingIn(mSketch.context(), clause).empty()) {
                QWidget* chip = chipOf(clause, ClauseChip::textOf(words, clause));
                chip->setAttribute(Qt::WA_TransparentForMouseEvents, !editable);
                for (QWidget* part : chip->findChildren<QToolButton*>()) {
                    part->setFocusPolicy(editable ? Qt::TabFocus : Qt::NoFocus);
                }
                mChips.at(side)->addWidget(chip, 0, side == 0 ? Qt::AlignLeft : Qt::AlignRight);
                widths.at(side) = std::max(widths.at(side), chip->sizeHint().width());
            }
        }
    }
    mChipColumns->setDirection(widths[0] + widths[1] > chipRowRoom ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

QWidget* BranchEditor::chipOf(const Clause& clause, const QString& text) {
    return ClauseChip::make(
        clause, text, this, [this] { return menus(); }, [this](const Change& change) { apply(change); });
}

} // namespace mimica
