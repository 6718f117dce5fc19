#include "editor/lab/experiment/experiment_form.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/row_list.h"
#include "editor/core/widgets/theme.h"
#include "stage/dashboard/quantity.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

#include <algorithm>

namespace mimica {
namespace {

/// The default range for a variable: that of its slider in about ten steps, or 0 to 10 if it has no slider.
Experiment::Range usualRange(const Project& project, Id variable) {
    for (const Gadget& gadget : project.dashboard.gadgets) {
        if (gadget.kind == Gadget::Kind::Slider && gadget.subjects == std::vector{variable}) {
            const double stride = std::ceil((gadget.high - gadget.low) / gadget.step / 10 - 1e-9);
            return {variable, gadget.low, gadget.high, stride * gadget.step};
        }
    }
    return {variable, 0, 10, 1};
}

QSpinBox* countBox(const QString& name, int least, int most) {
    auto* box = new WholeNumberBox;
    box->setAccessibleName(name);
    box->setRange(least, most);
    return box;
}

} // namespace

class ExperimentForm::Row : public QWidget {
public:
    Row(ExperimentForm& form, const Experiment::Range& range)
        : mProject(form.mShown), mVariable(narrowList(ExperimentForm::tr("Value to vary"))), mNumbers(new QWidget),
          mFrom(new NumberBox(ExperimentForm::tr("From"), range.from)),
          mTo(new NumberBox(ExperimentForm::tr("To"), range.to)),
          mStep(new NumberBox(ExperimentForm::tr("In steps of"), range.step)) {
        listVariables(*mVariable, mProject->variables, range.variable,
                      [this](const Variable& one) { return mProject->subjects().canVary(one.id); });
        auto* grid = new QGridLayout(mNumbers);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(0);
        int place = 0;
        for (NumberBox* box : {mFrom, mTo, mStep}) {
            grid->addWidget(controls::label(box->accessibleName(), "hint"), 0, place);
            grid->addWidget(box, 1, place++, Qt::AlignLeft);
            connect(box, &NumberBox::valueChanged, &form, &ExperimentForm::edited);
        }
        auto* column = new QVBoxLayout(this);
        column->setSpacing(2);
        column->addWidget(mVariable);
        column->addWidget(mNumbers);
        connect(mVariable, &QComboBox::activated, this, [this] {
            const Experiment::Range usual = usualRange(*mProject, chosenId(*mVariable));
            mFrom->setValue(usual.from);
            mTo->setValue(usual.to);
            mStep->setValue(usual.step);
            showNumbers();
        });
        connect(mVariable, &QComboBox::activated, &form, &ExperimentForm::edited);
        showNumbers();
    }

    [[nodiscard]] Experiment::Range range() const {
        return {chosenId(*mVariable), mFrom->value(), mTo->value(), mStep->value()};
    }

private:
    /// Hides the range for a yes-or-no variable, which is simply tried both ways.
    void showNumbers() {
        mNumbers->setVisible(isNumeric(typeOf(mProject->findWorldVariable(chosenId(*mVariable))->initial)));
    }

    ProjectPtr mProject;
    QComboBox* mVariable;
    QWidget* mNumbers;
    NumberBox* mFrom;
    NumberBox* mTo;
    NumberBox* mStep;
};

ExperimentForm::ExperimentForm(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mRanges(new RowList(tr("Vary a value"), [this] { return newRow(); })),
      mMeasures(new QListWidget), mRepeats(countBox(tr("Runs of each setting"), 1, limits::sweepRuns)),
      mSteps(countBox(tr("Steps in a run, at most"), 0, 1'000'000'000)),
      mSeed(countBox(tr("Seed of the first run"), 0, 1'000'000'000)),
      mEvery(countBox(tr("Measure every … steps"), 0, 1'000'000'000)), mWatched(narrowList(tr("Stop when"), 6)),
      mUntil(narrowList(tr("Stop when it is"), 6)), mLimit(new NumberBox(tr("Stop at"), 0)) {
    mMeasures->setAccessibleName(tr("What to measure"));
    mMeasures->setIconSize({20, 20});
    auto* numbers = new QGridLayout;
    for (QSpinBox* box : {mEvery, mRepeats, mSteps, mSeed}) {
        const int row = numbers->rowCount();
        numbers->addWidget(controls::label(box->accessibleName()), row, 0);
        numbers->addWidget(box, row, 1);
        connect(box, &QSpinBox::valueChanged, this, &ExperimentForm::edited);
    }
    mEvery->setSpecialValueText(tr("at the end"));
    mUntil->addItems({tr("exactly"), tr("at most"), tr("at least")});
    auto* stop = new QHBoxLayout;
    stop->addWidget(mWatched, 1);
    stop->addWidget(mUntil);
    stop->addWidget(mLimit);
    connect(mWatched, &QComboBox::currentIndexChanged, this, [this](int index) {
        mUntil->setVisible(index > 0);
        mLimit->setVisible(index > 0);
    });
    connect(mWatched, &QComboBox::activated, this, &ExperimentForm::edited);
    connect(mUntil, &QComboBox::activated, this, &ExperimentForm::edited);
    connect(mLimit, &NumberBox::valueChanged, this, &ExperimentForm::edited);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(controls::label(tr("What changes?"), "heading"));
    layout->addWidget(controls::scrolling(mRanges), 3);
    layout->addWidget(controls::label(tr("What is measured?"), "heading"));
    layout->addWidget(mMeasures, 2);
    layout->addLayout(numbers);
    layout->addLayout(stop);
    connect(mRanges, &RowList::rowsChanged, this, &ExperimentForm::edited);
    connect(mMeasures, &QListWidget::itemChanged, this, &ExperimentForm::edited);
    connect(&workspace, &Workspace::changed, this, &ExperimentForm::follow);
    follow();
}

void ExperimentForm::follow() {
    const Project& project = mWorkspace.project();
    // What has been typed stays, unless the project's own experiment has changed, as by Undo.
    Dashboard kept = project.dashboard;
    if (mShown != nullptr && mShown->dashboard.experiment == kept.experiment) {
        kept.experiment = experiment();
        project.subjects().mend(kept);
    }
    mShown = mWorkspace.document().project();
    {
        const QSignalBlocker quiet(this);
        present(kept.experiment);
    }
    Q_EMIT edited();
}

void ExperimentForm::present(const Experiment& experiment) {
    mRanges->clear();
    for (const Experiment::Range& range : experiment.ranges) {
        mRanges->add(new Row(*this, range));
    }
    mMeasures->clear();
    mWatched->clear();
    mWatched->addItem(tr("Never stop early"), numberOf(Id::None));
    const auto offer = [&](const QIcon& icon, Id subject) {
        auto* item = new QListWidgetItem(icon, Quantity(*mWorkspace.document().program(), subject).caption());
        item->setData(Qt::UserRole, numberOf(subject));
        item->setCheckState(std::ranges::count(experiment.measures, subject) > 0 ? Qt::Checked : Qt::Unchecked);
        mMeasures->addItem(item);
        mWatched->addItem(tr("Stop when %1 is").arg(item->text()), numberOf(subject));
    };
    for (const Variable& variable : mShown->variables) {
        if (mShown->subjects().canMeasure(variable.id)) {
            offer(theme::icon(variable.isInput() ? "values" : variable.data ? "table" : "formula"), variable.id);
        }
    }
    for (const CharacterClass* type : inTreeOrder(*mShown)) {
        // Measures are identified by name, so a class is left out if a variable has the same name.
        if (type->id != rootClassId && !findVariable(mShown->variables, type->name)) {
            offer(iconOf(*mShown, type->id), type->id);
        }
    }
    mRepeats->setValue(experiment.repeats);
    mSteps->setValue(experiment.steps);
    mSeed->setValue(experiment.seed);
    mEvery->setValue(experiment.every);
    mWatched->setCurrentIndex(std::max(0, mWatched->findData(numberOf(experiment.stop.subject))));
    mUntil->setCurrentIndex(static_cast<int>(experiment.stop.relation));
    mLimit->setValue(experiment.stop.number);
}

QWidget* ExperimentForm::newRow() {
    const std::vector<Experiment::Range> taken = experiment().ranges;
    for (const Variable& variable : mShown->variables) {
        if (mShown->subjects().canVary(variable.id) &&
            std::ranges::count(taken, variable.id, &Experiment::Range::variable) == 0) {
            return new Row(*this, usualRange(*mShown, variable.id));
        }
    }
    Q_EMIT refused(tr("There is no other value to vary. Put a slider on the dashboard to make one."));
    return nullptr;
}

Experiment ExperimentForm::experiment() const {
    Experiment made{
        .repeats = mRepeats->value(), .steps = mSteps->value(), .seed = mSeed->value(), .every = mEvery->value()};
    if (mWatched->currentIndex() > 0) {
        made.stop = {chosenId(*mWatched), static_cast<Until>(mUntil->currentIndex()), mLimit->value()};
    }
    std::ranges::transform(mRanges->rows<Row>(), std::back_inserter(made.ranges), &Row::range);
    for (int row = 0; row < mMeasures->count(); ++row) {
        if (const QListWidgetItem& item = *mMeasures->item(row); item.checkState() == Qt::Checked) {
            made.measures.push_back(Id{item.data(Qt::UserRole).toUInt()});
        }
    }
    return made;
}

Result<Sweep> ExperimentForm::sweep() const {
    return attempt([this] {
        const Experiment wish = experiment();
        Sweep made{.program = mWorkspace.document().program(),
                   .scene = mWorkspace.sceneIndex(),
                   .settings = mWorkspace.run().settings(),
                   .repeats = static_cast<std::uint64_t>(wish.repeats),
                   .steps = static_cast<std::uint64_t>(wish.steps),
                   .seed = static_cast<std::uint64_t>(wish.seed),
                   .every = static_cast<std::uint64_t>(wish.every)};
        if (wish.stop.subject != Id::None) {
            made.stop = {Quantity(*made.program, wish.stop.subject).name().toStdString(), wish.stop.relation,
                         wish.stop.number};
        }
        for (const Experiment::Range& range : wish.ranges) {
            const Variable& variable = *mShown->findWorldVariable(range.variable);
            made.axes.push_back(
                {variable.name, orFail(valuesInRange(range.from, range.to, range.step, typeOf(variable.initial)))});
        }
        for (const Id subject : wish.measures) {
            made.measures.push_back(Quantity(*made.program, subject).name().toStdString());
        }
        orFail(made.check());
        return made;
    });
}

} // namespace mimica
