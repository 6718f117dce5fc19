#include "editor/school/challenge/goal_form.h"

#include "editor/behaviour/sketch/conditions_editor.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"
#include "editor/school/challenge/goal_check.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <tuple>

namespace mimica {

GoalForm::GoalForm(Workspace& workspace, Project& draft, QWidget* parent)
    : QWidget(parent), mDraft(draft), mWhen(new QComboBox), mSteps(new WholeNumberBox), mScene(new QComboBox),
      mKeys(new QLineEdit), mConditions(new ConditionsEditor(workspace, sketch())) {
    mWhen->setAccessibleName(tr("When"));
    mWhen->addItems({tr("Within so many steps"), tr("After so many steps"), tr("For all of so many steps")});
    mSteps->setAccessibleName(tr("Steps"));
    mSteps->setRange(1, mostGoalSteps);
    mScene->setAccessibleName(tr("Scene"));
    mScene->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Scene& scene : draft.scenes) {
        mScene->addItem(QString::fromStdString(scene.name), numberOf(scene.id));
    }
    QScrollArea* scroller = controls::scrolling(mConditions);
    scroller->setMinimumHeight(130);

    auto* timing = new QHBoxLayout;
    timing->addWidget(mWhen, 1);
    timing->addWidget(mSteps);
    auto* form = new QFormLayout;
    form->addRow(tr("When"), timing);
    form->addRow(tr("Scene"), mScene);
    form->addRow(tr("Keys"), makeKeyRow());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller, 1);
    layout->addLayout(form);

    connect(mWhen, &QComboBox::activated, this, &GoalForm::keepFields);
    connect(mScene, &QComboBox::activated, this, &GoalForm::keepFields);
    connect(mSteps, &QSpinBox::valueChanged, this, &GoalForm::keepFields);
    connect(mKeys, &QLineEdit::textEdited, this, &GoalForm::keepFields);
    connect(mConditions, &ConditionsEditor::edited, this, &GoalForm::keepConditions);
    showGoal(0);
}

QLayout* GoalForm::makeKeyRow() {
    mKeys->setAccessibleName(tr("Keys"));
    mKeys->setPlaceholderText(tr("None are pressed"));
    mKeys->setToolTip(tr("What is pressed while the goal is checked, one word a step"));
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(mKeys, 1);
    for (const auto& [sign, word, name] : {std::tuple(QString("←"), "Left", tr("Add the Left key")),
                                           std::tuple(QString("↑"), "Up", tr("Add the Up key")),
                                           std::tuple(QString("↓"), "Down", tr("Add the Down key")),
                                           std::tuple(QString("→"), "Right", tr("Add the Right key")),
                                           std::tuple(tr("Space"), "Space", tr("Add the Space key")),
                                           std::tuple(tr("Wait"), "-", tr("Add a step without a key"))}) {
        QToolButton* button = controls::tool({}, sign, "chip", [this, added = word] {
            mKeys->setText((mKeys->text() + " " + added).simplified());
            keepFields();
        });
        button->setAccessibleName(name);
        button->setToolTip(name);
        row->addWidget(button);
    }
    return row;
}

void GoalForm::showGoal(std::size_t index) {
    mIndex = index;
    const QSignalBlocker quiet(mSteps);
    mWhen->setCurrentIndex(static_cast<int>(goal().when));
    mSteps->setValue(goal().steps);
    mScene->setCurrentIndex(std::max(0, mScene->findData(numberOf(goal().scene))));
    mKeys->setText(QString::fromStdString(goal().keys));
    mConditions->present(sketch());
}

Sketch GoalForm::sketch() const {
    return {std::make_shared<const Project>(mDraft), directorId, Frame::World, goal().branch};
}

void GoalForm::keepFields() {
    goal().when = static_cast<Goal::When>(mWhen->currentIndex());
    goal().steps = mSteps->value();
    goal().scene = chosenId(*mScene);
    goal().keys = mKeys->text().simplified().toStdString();
    Q_EMIT edited();
}

void GoalForm::keepConditions(const Sketch& changed) {
    mDraft.variables = changed.project().variables;
    mDraft.pictures = changed.project().pictures;
    mDraft.nextId = std::max(mDraft.nextId, changed.nextId());
    // A goal has only conditions, so any action added through the picture's handles is dropped.
    goal().branch.conditions = changed.branch().conditions;
    mConditions->present(sketch());
    Q_EMIT edited();
}

} // namespace mimica
