#include "editor/scene/set_up_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/row_list.h"
#include "editor/scene/region_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mimica {

class SetUpDialog::Row : public QWidget {
public:
    Row(Workspace& workspace, const Fill<Id>& fill)
        : mType(narrowList(SetUpDialog::tr("Character"))), mVariable(narrowList(SetUpDialog::tr("How many"), 12)),
          mAmount(new NumberBox(SetUpDialog::tr("Number"), fill.amount, 0, limits::agents)),
          mUnit(narrowList(SetUpDialog::tr("Counted as"), 20)), mFacing(narrowList(SetUpDialog::tr("Facing"))),
          mShares(new QCheckBox(SetUpDialog::tr("Also on top of other characters"))),
          mRegion(new RegionField(workspace, fill.region)) {
        const Project& project = workspace.project();
        listClasses(*mType, project, {}, fill.type);
        mType->removeItem(mType->findData(numberOf(rootClassId)));
        mVariable->addItem(SetUpDialog::tr("This number:"), numberOf(Id::None));
        listVariables(*mVariable, project.variables, fill.variable,
                      [](const Variable& one) { return isNumeric(typeOf(one.initial)) && !one.holdsCharacter; });
        mUnit->addItems({SetUpDialog::tr("characters"), SetUpDialog::tr("% of the free cells"),
                         SetUpDialog::tr("of the free cells (0 to 1)")});
        mUnit->setCurrentIndex(static_cast<int>(fill.unit));
        mFacing->addItems({SetUpDialog::tr("Facing right"), SetUpDialog::tr("Facing up, down, left or right"),
                           SetUpDialog::tr("Facing any way at all")});
        mFacing->setCurrentIndex(static_cast<int>(fill.facing));
        mShares->setChecked(fill.sharesCells);
        auto* amount = new QHBoxLayout;
        amount->addWidget(mVariable, 1);
        amount->addWidget(mAmount);
        auto* grid = new QGridLayout(this);
        grid->addWidget(mType, 0, 0);
        grid->addLayout(amount, 0, 1);
        grid->addWidget(mUnit, 0, 2);
        grid->addWidget(mFacing, 1, 1);
        grid->addWidget(mShares, 1, 2);
        grid->addWidget(mRegion, 2, 1, 1, 2);
        grid->setColumnStretch(1, 1);
        const auto showAmount = [this] { mAmount->setVisible(mVariable->currentIndex() == 0); };
        connect(mVariable, &QComboBox::currentIndexChanged, this, showAmount);
        showAmount();
    }

    [[nodiscard]] Fill<Id> fill() const {
        return {chosenId(*mType),
                mAmount->value(),
                chosenId(*mVariable),
                static_cast<FillUnit>(mUnit->currentIndex()),
                static_cast<RandomFacing>(mFacing->currentIndex()),
                mShares->isChecked(),
                {},
                mRegion->region()};
    }

private:
    QComboBox* mType;
    QComboBox* mVariable;
    NumberBox* mAmount;
    QComboBox* mUnit;
    QComboBox* mFacing;
    QCheckBox* mShares;
    RegionField* mRegion;
};

SetUpDialog::SetUpDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace),
      mRows(new RowList(tr("Scatter a character"), [this] { return newRow(); })),
      mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Random set-up"));
    std::ranges::for_each(workspace.scene().fills, [this](const Fill<Id>& fill) { add(fill); });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Who is scattered at the start of each run?"), "heading"));
    layout->addWidget(controls::paragraph(
        tr("They land on new cells each time. Let a value say how many, and a slider or an experiment can change it."),
        "hint"));
    layout->addWidget(controls::scrolling(mRows), 1);
    layout->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mProblem));
    resize(760, 520);
}

void SetUpDialog::add(const Fill<Id>& fill) {
    mRows->add(new Row(mWorkspace, fill));
}

QWidget* SetUpDialog::newRow() {
    const Project& project = mWorkspace.project();
    if (project.classes.size() == 1) {
        mProblem->setText(tr("First make a character in the Cast."));
        return nullptr;
    }
    const Id picked = mWorkspace.selectedCharacterClass();
    return new Row(mWorkspace, {.type = picked == rootClassId ? project.classes.back().id : picked, .amount = 10});
}

void SetUpDialog::accept() {
    const Result<void> result = mWorkspace.document().tryEdit(tr("Change Set-up"), [this](Project& project) {
        std::vector<Fill<Id>>& fills = project.scenes.at(mWorkspace.sceneIndex()).fills;
        fills.clear();
        std::ranges::transform(mRows->rows<Row>(), std::back_inserter(fills), &Row::fill);
    });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
