#include "editor/behaviour/why/why_pane.h"

#include "editor/behaviour/why/answer_list.h"
#include "editor/behaviour/why/cause_words.h"
#include "editor/behaviour/why/why_view.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "stage/render/lenses.h"
#include "stage/render/value_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace mimica {

WhyPane::WhyPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mSubject(workspace.selectedAgent()),
      mTitle(controls::paragraph({}, "heading")), mHint(controls::paragraph({})), mValues(controls::label({})),
      mView(new WhyView), mAnswers(new AnswerList) {
    auto* banner = new QFrame;
    banner->setObjectName("teachBanner");
    auto* grid = new QGridLayout(banner);
    grid->setContentsMargins(14, 8, 10, 8);
    grid->addWidget(mTitle, 0, 0);
    grid->addWidget(controls::button("close", tr("Close"), "", [this] { Q_EMIT finished(); }), 0, 1);
    grid->addWidget(mHint, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(banner);
    mValues->setObjectName("shownValues");
    mValues->setWordWrap(true);
    mValues->setFixedHeight(32);
    mValues->setMinimumWidth(1);
    layout->addWidget(mValues);
    layout->addWidget(mView, 1);
    setFocusProxy(mView);

    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &WhyPane::finished);
    connect(mView, &WhyView::picked, this, &WhyPane::pick);
    connect(mAnswers, &AnswerList::chosen, this, [this](const Answer& answer) { mView->mark(mSubject, answer); });
    connect(mAnswers, &AnswerList::cardWanted, this, [this](Id card) {
        Q_EMIT finished();
        mWorkspace.showCard(card);
    });
    connect(&workspace, &Workspace::changed, this, &WhyPane::finished);
    connect(&workspace.run(), &Run::restarted, this, &WhyPane::finished);
    connect(&workspace.run(), &Run::stepped, this, &WhyPane::refresh);
    connect(&workspace.run(), &Run::changed, this, [this] {
        if (mWorkspace.run().isPlaying()) {
            Q_EMIT finished();
        }
    });
    // When a class is picked in the Cast, explain its first character.
    connect(&workspace, &Workspace::selectionChanged, this, [this, type = workspace.selectedClass()]() mutable {
        if (std::exchange(type, mWorkspace.selectedClass()) != type && mWorkspace.selectedAgent() == 0) {
            mSubject = 0;
            refresh();
        }
    });
    refresh();
}

WhyPane::~WhyPane() {
    delete mAnswers;
}

QWidget* WhyPane::answers() const {
    return mAnswers;
}

void WhyPane::pick(AgentId agent) {
    mWorkspace.selectAgent(agent);
    mSubject = agent;
    refresh();
}

void WhyPane::refresh() {
    const Run& run = mWorkspace.run();
    const State& now = run.state();
    mJobs.cancel();
    for (const AgentRef agent : mSubject == 0 ? now.agentsById() : std::vector<AgentRef>()) {
        if (mSubject == 0 &&
            mWorkspace.project().isKindOf(run.program()->classes[agent.table].id, mWorkspace.selectedClass())) {
            mSubject = now.id(agent);
        }
    }
    mTitle->setText(tr("Why?"));
    mHint->setText(tr("Click a character to ask it. Back and Step go to other steps."));
    if (now.step <= run.history().first()) {
        showStage(run.program(), now);
        mAnswers->present({}, tr("Nothing has happened yet. Press Step, and each rule will say what it did."));
        return;
    }
    // Every firing of every step that is looked at must be traced, so a larger crowd is followed less far back.
    constexpr std::uint64_t mostSteps = 300;
    constexpr std::uint64_t mostFirings = 200'000;
    const CauseQuestion question{mSubject, mWorkspace.selectedClass(),
                                 std::min(mostSteps, mostFirings / (now.agentCount() + 1))};
    mJobs.start(
        [last = run.history().recordingOf(now.step), recent = run.history().recordingsOf(now.step, question.steps),
         question](const JobRunner::IsCancelled& isCancelled) {
            return std::pair(last.replay(question.agent, isCancelled), latestCauses(recent, question, isCancelled));
        },
        [this](const std::pair<Result<Replay>, std::vector<Cause>>& found) { explain(found.first, found.second); });
}

void WhyPane::showStage(const ProgramPtr& program, const State& state) {
    mView->setGridShown(state.step == 0);
    mView->present(program, StageFrame::of(*program, withoutCameras(*program, state)));
    mValues->setText(shownValues(*program, state).join("      "));
    mValues->setVisible(!mValues->text().isEmpty());
}

void WhyPane::explain(const Result<Replay>& replay, const std::vector<Cause>& causes) {
    if (!replay) {
        mAnswers->present({}, describe(replay.error()));
        return;
    }
    showStage(replay->program, replay->before);
    std::vector<Answer> answers;
    for (const Cause& cause : causes) {
        answers.push_back(answerOf(mWorkspace.projectOf(cause.program).get(), cause));
    }
    const ProjectPtr project = mWorkspace.projectOf(replay->program);
    if (!replay->before.find(mSubject)) {
        mAnswers->present(std::move(answers),
                          tr("That character was not on the stage when this step began. Click another."));
        return;
    }
    const QString name = labelOf(*replay->program, replay->before, mSubject);
    mTitle->setText(tr("What %1 saw in step %2").arg(name, QString::number(replay->before.step + 1)));
    std::ranges::move(answersOf(project.get(), *replay), std::back_inserter(answers));
    mAnswers->present(std::move(answers), tr("%1 has no rules, so it did nothing.").arg(name));
}

} // namespace mimica
