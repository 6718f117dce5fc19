#include "editor/school/challenge/challenge_panel.h"

#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"
#include "editor/school/challenge/goal_words.h"
#include "editor/school/challenge/hand_in.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace mimica {
namespace {

constexpr int signSide = 22;

QScrollArea* scrolling(QWidget* content, const QString& name) {
    QScrollArea* area = controls::scrolling(content);
    area->setAccessibleName(name);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    area->setMinimumHeight(60);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

} // namespace

ChallengePanel::ChallengePanel(Workspace& workspace, QAction* handIn, QWidget* parent)
    : QFrame(parent), mWorkspace(workspace), mHandIn(handIn), mTitle(controls::paragraph({}, "heading")),
      mStatus(controls::label({}, "warning")), mInstructions(controls::paragraph({})),
      mQuestion(controls::paragraph({}, "phrase")), mAnswer(controls::textBox({})), mGoals(new QWidget) {
    setObjectName("panel");
    setMinimumHeight(48 + 8 * fontMetrics().lineSpacing());
    setAccessibleName(tr("Challenge"));
    mInstructions->setAlignment(Qt::AlignTop);
    (new QVBoxLayout(mGoals))->setContentsMargins({});
    QToolButton* button = controls::tool("hand-in", {}, "", {});
    button->setDefaultAction(handIn);

    auto* top = new QHBoxLayout;
    top->addWidget(mTitle, 1);
    top->addWidget(mStatus);
    top->addWidget(button);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(scrolling(mInstructions, tr("Instructions")), 1);
    columns->addWidget(scrolling(mGoals, tr("Goals")), 1);
    mAnswer->setAccessibleName(tr("Your answer"));
    mAnswer->setPlaceholderText(tr("Write your answer here"));
    mAnswer->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* writing = new QWidget;
    auto* question = new QVBoxLayout(writing);
    question->setContentsMargins({});
    question->addWidget(mQuestion);
    question->addWidget(mAnswer, 1);
    columns->addWidget(writing, 1);
    connect(mAnswer, &QPlainTextEdit::textChanged, this, [this] {
        mWorkspace.document().edit(
            tr("Write Answer"),
            [this](Project& project) { project.challenge.value().answer = mAnswer->toPlainText().toStdString(); },
            Document::Stream::Answer);
    });
    connect(&workspace.run(), &Run::changed, this, [this] {
        if (const std::vector<Adjustment>& now = mWorkspace.run().settings();
            mWorkspace.project().challenge && std::exchange(mSettings, now) != now) {
            check();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 4);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addLayout(columns, 1);

    connect(&workspace, &Workspace::opened, this, [this] {
        mWasUnsolved = false;
        mSentences.clear();
        mChecked = nullptr;
    });
    connect(&workspace, &Workspace::changed, this, &ChallengePanel::refresh);
    refresh();
}

void ChallengePanel::refresh() {
    const ProjectPtr project = mWorkspace.document().project();
    if (!project->challenge) {
        mCheck.cancel();
        mChecked = nullptr;
        return;
    }
    mTitle->setText(QString::fromStdString(project->title).simplified());
    mInstructions->setText(QString::fromStdString(project->challenge->instructions));
    mQuestion->setText(QString::fromStdString(project->challenge->question));
    mAnswer->parentWidget()->setHidden(project->challenge->question.empty());
    if (const QString answer = QString::fromStdString(project->challenge->answer); answer != mAnswer->toPlainText()) {
        const QSignalBlocker quiet(mAnswer);
        mAnswer->setPlainText(answer);
    }
    listGoals();
    check();
}

void ChallengePanel::check() {
    Project tried = withOpenSettings(mWorkspace.project(), mWorkspace.run().settings());
    tried.challenge.value().answer.clear();
    if (mChecked != nullptr && tried == *mChecked) {
        return;
    }
    const ProjectPtr project = mChecked = std::make_shared<const Project>(std::move(tried));
    setStatus(tr("Checking…"), false);
    mCheck.start([project](const JobRunner::IsCancelled& isCancelled) { return checkGoals(*project, {isCancelled}); },
                 [this](const Result<GoalReport>& report) { showReport(report); });
}

void ChallengePanel::listGoals() {
    const Project& project = mWorkspace.project();
    const std::vector<Goal>& goals = project.challenge->goals;
    QStringList sentences;
    for (const Goal& goal : goals) {
        sentences << GoalWords::sentence(project, goal);
    }
    // If the goals are unchanged, keep the rows and their last results during the new check, so that nothing flickers.
    if (std::exchange(mSentences, sentences) == sentences) {
        return;
    }
    delete std::exchange(mList, new QWidget);
    mRows.clear();
    auto* grid = new QGridLayout(mList);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    for (int index = 0; index < sentences.size(); ++index) {
        const Row& row = mRows.emplace_back(Row{new QLabel, controls::paragraph(tr("Checking…"), "hint")});
        row.sign->setPixmap(theme::icon("hourglass").pixmap(signSide));
        row.result->setContentsMargins(0, 0, 0, 5);
        grid->addWidget(row.sign, 2 * index, 0, 2, 1, Qt::AlignTop);
        grid->addWidget(controls::paragraph(sentences[index], "phrase"), 2 * index, 1);
        grid->addWidget(row.result, 2 * index + 1, 1);
        if (project.scenes.size() > 1) {
            addSceneLink(*grid, 2 * index, goals[static_cast<std::size_t>(index)].scene);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    mGoals->layout()->addWidget(mList);
}

void ChallengePanel::addSceneLink(QGridLayout& grid, int line, Id scene) {
    QToolButton* link = controls::iconTool("scene", tr("Show this goal’s scene"), [this, scene] {
        const std::vector<Scene>& scenes = mWorkspace.project().scenes;
        const auto found = std::ranges::find(scenes, scene, &Scene::id);
        mWorkspace.showScene(found == scenes.end() ? 0 : static_cast<std::size_t>(found - scenes.begin()));
    });
    connect(mHandIn, &QAction::changed, link, [this, link] { link->setEnabled(mHandIn->isEnabled()); });
    grid.addWidget(link, line, 2, 2, 1, Qt::AlignTop);
}

void ChallengePanel::showReport(const Result<GoalReport>& report) {
    const GoalReport shown =
        report ? *report : GoalReport{{mRows.size(), {.kind = GoalResult::Kind::Failed, .problem = report.error()}}};
    for (std::size_t index = 0; index < mRows.size(); ++index) {
        const GoalResult& result = shown.results.at(index);
        mRows[index].sign->setPixmap(theme::icon(result.isMet() ? "yes" : "no").pixmap(signSide));
        mRows[index].result->setText(GoalWords::result(mWorkspace.project().challenge->goals.at(index), result));
    }
    const bool isSolved = std::ranges::all_of(shown.results, &GoalResult::isMet);
    setStatus(isSolved ? tr("You did it! Press Play to watch.") : GoalWords::score(shown), isSolved);
    if (std::exchange(mWasUnsolved, !isSolved) && isSolved) {
        Q_EMIT solved();
    }
}

void ChallengePanel::setStatus(const QString& text, bool good) {
    mStatus->setText(text);
    mStatus->setProperty("look", good ? "success" : "warning");
    mStatus->style()->polish(mStatus);
}

} // namespace mimica
