#include "editor/lab/dashboard/looks_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/colour_button.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/row_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mimica {

class LooksDialog::Row : public QWidget {
public:
    Row(ProjectPtr project, const LookLink& link)
        : mProject(std::move(project)), mType(narrowList(LooksDialog::tr("Character"))),
          mAspect(narrowList(LooksDialog::tr("What changes"))), mVariable(narrowList(LooksDialog::tr("Value"))),
          mLow(new NumberBox(LooksDialog::tr("Lowest value"), link.low)),
          mHigh(new NumberBox(LooksDialog::tr("Highest value"), link.high)),
          mFrom(new NumberBox(LooksDialog::tr("Look at the lowest"), 0)),
          mTo(new NumberBox(LooksDialog::tr("Look at the highest"), 0)), mSwatch(new ColourButton) {
        listClasses(*mType, *mProject, LooksDialog::tr("Everyone"), link.type);
        mAspect->addItems({LooksDialog::tr("Its size"), LooksDialog::tr("Its turn"), LooksDialog::tr("Its opacity"),
                           LooksDialog::tr("Its tint"), LooksDialog::tr("A number on it"),
                           LooksDialog::tr("A bar on it"), LooksDialog::tr("A line from it")});
        mAspect->setCurrentIndex(static_cast<int>(link.aspect));
        auto* what = new QHBoxLayout;
        what->addWidget(mType, 1);
        what->addWidget(mAspect, 1);
        what->addWidget(controls::label(LooksDialog::tr("shows")));
        what->addWidget(mVariable, 1);
        auto* how = new QHBoxLayout;
        mValueRange = {controls::label(LooksDialog::tr("As the value goes from")), mLow, controls::label("→"), mHigh};
        mLookRange = {controls::label(LooksDialog::tr("the look goes from")), mFrom, controls::label("→"), mTo};
        for (QWidget* part : mValueRange + mLookRange + QWidgetList{mSwatch}) {
            how->addWidget(part);
        }
        how->addStretch();
        auto* column = new QVBoxLayout(this);
        column->addLayout(what);
        column->addLayout(how);
        listValues(link.variable);
        showAspect(link.from, link.to);
        mSwatch->setColour(link.colour);
        connect(mType, &QComboBox::activated, this, [this] { listValues(chosenId(*mVariable)); });
        connect(mAspect, &QComboBox::activated, this, [this](int index) {
            const auto [from, to] =
                std::array<std::pair<int, int>, 7>{
                    {{50, 150}, {0, 360}, {20, 100}, {0, 80}, {0, 100}, {0, 100}, {0, 100}}}
                    .at(index);
            showAspect(from, to);
            listValues(chosenId(*mVariable));
        });
    }

    [[nodiscard]] LookLink link() const {
        return {chosenId(*mType), aspect(),       chosenId(*mVariable), mLow->value(),
                mHigh->value(),   mFrom->value(), mTo->value(),         mSwatch->colour()};
    }

private:
    [[nodiscard]] LookLink::Aspect aspect() const { return static_cast<LookLink::Aspect>(mAspect->currentIndex()); }

    void listValues(Id current) {
        const auto suits = [this](const Variable& one) {
            return typeOf(one.initial) != ValueType::String &&
                   one.holdsCharacter == (aspect() == LookLink::Aspect::Line);
        };
        mVariable->clear();
        listVariables(*mVariable, mProject->subjects().attributesOf(chosenId(*mType)).value(), current, suits);
        listVariables(*mVariable, mProject->variables, current, suits);
    }

    void showAspect(double from, double to) {
        const bool turns = aspect() == LookLink::Aspect::Rotation;
        const double most = turns ? 360 : aspect() == LookLink::Aspect::Size ? limits::largestSizePercent : 100;
        for (const auto& [box, value] : {std::pair(mFrom, from), std::pair(mTo, to)}) {
            box->setRange(turns ? -most : 0, most);
            box->setSuffix(turns ? "°" : "%");
            box->setValue(value);
        }
        for (QWidget* part : std::as_const(mValueRange)) {
            part->setVisible(aspect() != LookLink::Aspect::Number && aspect() != LookLink::Aspect::Line);
        }
        for (QWidget* part : std::as_const(mLookRange)) {
            part->setVisible(aspect() < LookLink::Aspect::Number);
        }
        mSwatch->setVisible(aspect() == LookLink::Aspect::Tint || aspect() >= LookLink::Aspect::Bar);
    }

    ProjectPtr mProject;
    QComboBox* mType;
    QComboBox* mAspect;
    QComboBox* mVariable;
    NumberBox* mLow;
    NumberBox* mHigh;
    NumberBox* mFrom;
    NumberBox* mTo;
    ColourButton* mSwatch;

    /// The two halves of the second line, which not every aspect needs.
    QWidgetList mValueRange;
    QWidgetList mLookRange;
};

LooksDialog::LooksDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mRows(new RowList(tr("Link a look"), [this] { return newRow(); })),
      mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Looks"));
    for (const LookLink& link : workspace.project().dashboard.links) {
        mRows->add(new Row(workspace.document().project(), link));
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Let characters show a value"), "heading"));
    layout->addWidget(controls::paragraph(tr("Only their pictures change. Rules see them as before."), "hint"));
    layout->addWidget(controls::scrolling(mRows), 1);
    layout->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mProblem));
    resize(860, 400);
}

QWidget* LooksDialog::newRow() {
    return new Row(mWorkspace.document().project(),
                   {.type = mWorkspace.selectedCharacterClass(), .from = 50, .to = 150});
}

void LooksDialog::accept() {
    std::vector<LookLink> links;
    std::ranges::transform(mRows->rows<Row>(), std::back_inserter(links), &Row::link);
    if (std::ranges::count(links, Id::None, &LookLink::variable) > 0) {
        mProblem->setText(tr("There is no value to show yet. Make one under Values."));
        return;
    }
    const Result<void> result =
        mWorkspace.document().tryEdit(tr("Change Looks"), [&](Project& project) { project.dashboard.links = links; });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
