#include "editor/behaviour/why/why_pane.h"

#include "editor/behaviour/why/answer_list.h"
#include "editor/behaviour/why/why_view.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace mimica {

WhyPane::WhyPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace), mSubject(workspace.selectedAgent()),
      mTitle(controls::paragraph({}, "heading")), mHint(controls::paragraph({})), mView(new WhyView),
      mAnswers(new AnswerList) {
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
        mView->present(run.program(), StageFrame::of(*run.program(), now));
        mAnswers->present({}, tr("Nothing has happened yet. Press Step, and each rule will say what it did."));
        return;
    }
    mJobs.start([recording = run.history().recordingOf(now.step), subject = mSubject](
                    const JobRunner::IsCancelled& isCancelled) { return recording.replay(subject, isCancelled); },
                [this](const Result<Replay>& replay) { explain(replay); });
}

void WhyPane::explain(const Result<Replay>& replay) {
    if (!replay) {
        mAnswers->present({}, describe(replay.error()));
        return;
    }
    mView->present(replay->program, StageFrame::of(*replay->program, replay->before));
    const ProjectPtr project = mWorkspace.projectOf(replay->program);
    if (!replay->before.find(mSubject)) {
        mAnswers->present({}, tr("That character was not on the stage when this step began. Click another."));
        return;
    }
    const QString name = labelOf(*replay->program, replay->before, mSubject);
    mTitle->setText(tr("What %1 saw in step %2").arg(name, QString::number(replay->before.step + 1)));
    mAnswers->present(answersOf(project.get(), *replay), tr("%1 has no rules, so it did nothing.").arg(name));
}

} // namespace mimica
