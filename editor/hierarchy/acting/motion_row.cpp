#include "editor/hierarchy/acting/motion_row.h"

#include "editor/core/fields/choices.h"
#include "editor/core/fields/formula_field.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "editor/hierarchy/acting/cue_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace mimica {

MotionRow::MotionRow(const Project& project, Id type, const Motion& motion)
    : mId(motion.id), mName(new QLineEdit(QString::fromStdString(motion.name))), mLaw(new QComboBox),
      mOver(stepsBox(tr("How long it takes"), 1, motion.over)), mHasStart(new QCheckBox(tr("From"))),
      mEnd(new QComboBox), mFormulaTitle(controls::label(tr("Its value in each step"))),
      mStarts(new CueField(tr("Starts"), tr("at once"), motion.starts)),
      mStops(new CueField(tr("Stops"), tr("when it gets there"), motion.stops)) {
    mName->setAccessibleName(tr("Name"));
    mLaw->setAccessibleName(tr("How it changes"));
    mLaw->addItems({tr("Steadily"), tr("Gently at both ends")});
    if (Preferences::isAdvanced() || motion.law == Motion::Law::Formula) {
        mLaw->addItem(tr("By a formula"));
    }
    mLaw->setCurrentIndex(static_cast<int>(motion.law));
    mHasStart->setToolTip(tr("Without this, it starts from whatever it is then"));
    mHasStart->setChecked(motion.hasStartValue);
    mEnd->setAccessibleName(tr("Where it ends"));
    mEnd->addItems({tr("To"), tr("By"), tr("On and on")});
    mEnd->setItemData(static_cast<int>(Motion::End::Open), tr("Add this much in every step"), Qt::ToolTipRole);
    mEnd->setCurrentIndex(static_cast<int>(motion.end));

    auto* head = new QHBoxLayout;
    head->addWidget(mName, 1);
    head->addWidget(mLaw);
    head->addWidget(mOver);
    auto* grid = new QGridLayout;
    grid->addWidget(controls::label(tr("What changes")), 0, 0);
    grid->addWidget(mHasStart, 0, 1);
    grid->addWidget(mEnd, 0, 2);
    grid->addWidget(mFormulaTitle, 0, 3);
    grid->setColumnStretch(3, 1);
    auto* cues = new QHBoxLayout;
    cues->addWidget(controls::label(tr("Starts")));
    cues->addWidget(mStarts, 1);
    cues->addWidget(controls::label(tr("Stops")));
    cues->addWidget(mStops, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addLayout(grid);
    column->addLayout(cues);
    for (std::size_t index = 0; index < mLines.size(); ++index) {
        addLine(*grid, project, type, index, index < motion.parts.size() ? motion.parts[index] : Motion::Part());
    }
    for (const QComboBox* list : {mLaw, mEnd, mLines.back().of}) {
        connect(list, &QComboBox::currentIndexChanged, this, &MotionRow::showWhatMatters);
    }
    connect(mHasStart, &QCheckBox::toggled, this, &MotionRow::showWhatMatters);
    showWhatMatters();
}

void MotionRow::addLine(QGridLayout& grid, const Project& project, Id type, std::size_t index,
                        const Motion::Part& part) {
    const bool isFirst = index == 0;
    Line& line = mLines.at(index);
    line = {narrowList(isFirst ? tr("What changes") : tr("What else changes"), 14),
            new NumberBox(isFirst ? tr("Start value") : tr("Second start value"), part.from),
            new NumberBox(isFirst ? tr("End value") : tr("Second end value"), part.to),
            new FormulaField(FormulaWords::ofMotion(project, type)),
            part.formula.empty() ? "current + 1" : part.formula};
    if (!isFirst) {
        line.of->addItem(tr("Nothing else"), QString());
    }
    line.of->addItem(tr("x (to the right)"), "x");
    line.of->addItem(tr("y (down)"), "y");
    line.of->addItem(tr("facing"), "facing");
    std::vector<Variable> variables = project.subjects().attributesOf(type).value();
    variables.insert(variables.end(), project.variables.begin(), project.variables.end());
    for (const Variable& variable : variables) {
        if (variable.id != Id::None && variable.isInput() && isNumeric(typeOf(variable.initial))) {
            line.of->addItem(QString::fromStdString(variable.name), QString::number(numberOf(variable.id)));
        }
    }
    line.of->setCurrentIndex(line.of->findData(QString::fromStdString(part.of)));
    line.field->showFormula(line.formula);
    connect(line.field, &FormulaField::edited, this, [&line](const std::string& formula) { line.formula = formula; });
    connect(line.field, &FormulaField::complaintChanged, this, [&line](const QString& text) { line.complaint = text; });
    int column = 0;
    for (QWidget* widget : std::array<QWidget*, 4>{line.of, line.from, line.to, line.field}) {
        grid.addWidget(widget, isFirst ? 1 : 2, column++);
    }
}

bool MotionRow::usesFormulas() const {
    return mLaw->currentIndex() == static_cast<int>(Motion::Law::Formula);
}

void MotionRow::showWhatMatters() {
    const bool isOpen = mEnd->currentIndex() == static_cast<int>(Motion::End::Open);
    mOver->setVisible(!usesFormulas() && !isOpen);
    mFormulaTitle->setVisible(usesFormulas());
    for (const Line& line : mLines) {
        const bool isUsed = !line.of->currentData().toString().isEmpty();
        line.from->setEnabled(isUsed && mHasStart->isChecked());
        line.to->setEnabled(isUsed && !(isOpen && usesFormulas()));
        line.field->setVisible(isUsed && usesFormulas());
    }
}

Motion MotionRow::motion() const {
    Motion motion{.id = mId,
                  .name = mName->text().simplified().toStdString(),
                  .hasStartValue = mHasStart->isChecked(),
                  .end = static_cast<Motion::End>(mEnd->currentIndex()),
                  .law = static_cast<Motion::Law>(mLaw->currentIndex()),
                  .over = mOver->value(),
                  .starts = mStarts->cue(),
                  .stops = mStops->cue()};
    for (const Line& line : mLines) {
        if (const QString of = line.of->currentData().toString(); !of.isEmpty()) {
            motion.parts.push_back({of.toStdString(), motion.hasStartValue ? line.from->value() : 0, line.to->value(),
                                    usesFormulas() ? line.formula : std::string()});
        }
    }
    return motion;
}

QString MotionRow::complaint() const {
    const auto found = std::ranges::find_if(
        mLines, [](const Line& line) { return !line.field->isHidden() && !line.complaint.isEmpty(); });
    return found == mLines.end() ? QString() : found->complaint;
}

} // namespace mimica
