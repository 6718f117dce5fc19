#include "editor/school/challenge/challenge_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/document/locks.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"
#include "editor/school/challenge/goal_form.h"
#include "editor/school/challenge/goal_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace mimica {
namespace {

void addGoal(Project& draft) {
    draft.challenge->goals.push_back({.scene = draft.scenes.front().id, .branch = {draft.newId()}});
}

/// The ids of the ticked rows of a list, in rising order.
std::vector<Id> tickedIn(const QListWidget& list) {
    std::vector<Id> ids;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            ids.push_back(Id{list.item(row)->data(Qt::UserRole).toUInt()});
        }
    }
    std::ranges::sort(ids);
    return ids;
}

Project draftOf(Project project) {
    if (!project.challenge) {
        // Lock the root class by default, since its rules would also apply to the locked classes.
        project.challenge = Challenge{.locked = {rootClassId}};
        addGoal(project);
    }
    return project;
}

} // namespace

ChallengeDialog::ChallengeDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mDraft(draftOf(workspace.project())),
      mTitle(new QLineEdit(QString::fromStdString(mDraft.title))),
      mInstructions(controls::textBox(QString::fromStdString(mDraft.challenge->instructions))),
      mLocked(new QListWidget), mOpen(new QListWidget),
      mQuestion(new QLineEdit(QString::fromStdString(mDraft.challenge->question))), mGoals(new QListWidget),
      mForm(new GoalForm(workspace, mDraft)), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Challenge"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(22);
    columns->addLayout(makeTaskColumn(), 2);
    columns->addLayout(makeGoalColumn(), 3);
    QLayout* buttons =
        controls::closingRow(*this, controls::button("done", tr("Done"), "green", [this] { accept(); }), mProblem);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);
    resize(1060, 600);

    connect(mGoals, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            mForm->showGoal(static_cast<std::size_t>(row));
        }
    });
    connect(mForm, &GoalForm::edited, this, [this] {
        const Goal& goal = goals().at(static_cast<std::size_t>(mGoals->currentRow()));
        mGoals->currentItem()->setText(GoalWords::sentence(mDraft, goal));
        mProblem->clear();
    });
    listGoals(0);
    mTitle->setFocus();
}

QLayout* ChallengeDialog::makeTaskColumn() {
    mTitle->setAccessibleName(tr("Title"));
    mTitle->setMaxLength(std::max<int>(limits::nameLength, static_cast<int>(mTitle->text().size())));
    mInstructions->setAccessibleName(tr("Instructions"));
    mInstructions->setPlaceholderText(tr("What should your pupils make happen?"));
    mInstructions->setTabChangesFocus(true);
    mLocked->setAccessibleName(tr("Locked classes"));
    mLocked->setIconSize({24, 24});
    mLocked->setSelectionMode(QAbstractItemView::NoSelection);
    for (const CharacterClass* type : inTreeOrder(mDraft)) {
        auto* item = type->id == rootClassId
                         ? new QListWidgetItem(tr("Rules for every character"), mLocked)
                         : new QListWidgetItem(iconOf(mDraft, type->id), QString::fromStdString(type->name), mLocked);
        item->setData(Qt::UserRole, numberOf(type->id));
        item->setCheckState(isLocked(mDraft, type->id) ? Qt::Checked : Qt::Unchecked);
    }
    auto* column = new QVBoxLayout;
    column->addWidget(controls::label(tr("Title"), "heading"));
    column->addWidget(mTitle);
    column->addWidget(controls::label(tr("Instructions"), "heading"));
    column->addWidget(mInstructions, 1);
    mQuestion->setAccessibleName(tr("Question"));
    mQuestion->setPlaceholderText(tr("A question for them to answer in writing, if you like"));
    column->addWidget(mQuestion);
    column->addWidget(controls::label(tr("Locked classes"), "heading"));
    column->addWidget(controls::paragraph(
        tr("Tick those that pupils must not change. The scenes and the Director are always locked."), "hint"));
    column->addWidget(mLocked, 1);
    mOpen->setAccessibleName(tr("Open sliders"));
    mOpen->setSelectionMode(QAbstractItemView::NoSelection);
    for (const Variable& variable : mDraft.variables) {
        const auto setsIt = [&](const Gadget& one) {
            return one.kind <= Gadget::Kind::Switch && one.subjects == std::vector{variable.id};
        };
        if (std::ranges::any_of(mDraft.dashboard.gadgets, setsIt)) {
            auto* item = new QListWidgetItem(theme::icon("slider"), QString::fromStdString(variable.name), mOpen);
            item->setData(Qt::UserRole, numberOf(variable.id));
            item->setCheckState(std::ranges::count(mDraft.challenge->open, variable.id) > 0 ? Qt::Checked
                                                                                            : Qt::Unchecked);
        }
    }
    for (QWidget* part : std::initializer_list<QWidget*>{
             controls::label(tr("Open sliders"), "heading"),
             controls::paragraph(tr("Tick those that pupils may set, so as to meet the goals."), "hint"), mOpen}) {
        column->addWidget(part, part == mOpen ? 1 : 0);
        part->setHidden(mOpen->count() == 0);
    }
    return column;
}

QLayout* ChallengeDialog::makeGoalColumn() {
    mGoals->setAccessibleName(tr("Goals"));
    mGoals->setWordWrap(true);
    mGoals->setSpacing(2);
    mGoals->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mAdd = controls::button("add", tr("Add a goal"), "", [this] {
        addGoal(mDraft);
        listGoals(goals().size() - 1);
    });
    mRemove = controls::button("delete", tr("Remove this goal"), "", [this] {
        const int row = mGoals->currentRow();
        goals().erase(goals().begin() + row);
        listGoals(std::min(static_cast<std::size_t>(row), goals().size() - 1));
    });
    auto* top = new QHBoxLayout;
    top->addWidget(controls::label(tr("Goals"), "heading"), 1);
    top->addWidget(mAdd);
    top->addWidget(mRemove);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(mGoals, 2);
    column->addWidget(controls::label(tr("What must be true?"), "heading"));
    column->addWidget(mForm, 3);
    return column;
}

void ChallengeDialog::listGoals(std::size_t current) {
    {
        const QSignalBlocker quiet(mGoals);
        mGoals->clear();
    }
    for (const Goal& goal : goals()) {
        auto* item = new QListWidgetItem(GoalWords::sentence(mDraft, goal), mGoals);
        item->setIcon(theme::icon("flag"));
    }
    mGoals->setCurrentRow(static_cast<int>(current));
    mAdd->setEnabled(goals().size() < mostGoals);
    mRemove->setEnabled(goals().size() > 1);
}

QString ChallengeDialog::findFault() {
    if (mDraft.title.empty()) {
        mTitle->setFocus();
        return tr("Give the challenge a title. Hand-ins are recognised by it.");
    }
    for (int row = 0; row < mGoals->count(); ++row) {
        Project single = mDraft;
        const Goal& goal = goals().at(static_cast<std::size_t>(row));
        single.challenge->goals = {goal};
        if (const Result<void> valid = validateGoals(single); !valid || goal.branch.conditions.empty()) {
            mGoals->setCurrentRow(row);
            return valid ? tr("Say what must be true for this goal, with + Condition.") : describe(valid.error());
        }
    }
    return {};
}

void ChallengeDialog::accept() {
    mDraft.title = mTitle->text().simplified().toStdString();
    mDraft.challenge->instructions = mInstructions->toPlainText().trimmed().toStdString();
    mDraft.challenge->question = mQuestion->text().simplified().toStdString();
    mDraft.challenge->locked = tickedIn(*mLocked);
    mDraft.challenge->open = tickedIn(*mOpen);
    mProblem->setText(findFault());
    if (!mProblem->text().isEmpty()) {
        return;
    }
    if (const Result<void> result = mWorkspace.document().tryEditAsTeacher(
            tr("Change Challenge"), [this](Project& project) { project = mDraft; })) {
        QDialog::accept();
    } else {
        mProblem->setText(describe(result.error()));
    }
}

} // namespace mimica
