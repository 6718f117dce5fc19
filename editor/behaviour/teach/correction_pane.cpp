#include "editor/behaviour/teach/correction_pane.h"

#include "editor/behaviour/examples/learning_panel.h"
#include "editor/behaviour/examples/step_picture.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/behaviour/teach/sketch_history.h"
#include "editor/behaviour/teach/teach_bar.h"
#include "editor/behaviour/teach/teach_view.h"
#include "editor/behaviour/why/why_view.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/mistakes.h"
#include "stage/render/lenses.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace mimica {

CorrectionPane::CorrectionPane(Workspace& workspace, Mistake mistake, QWidget* parent)
    : ShowingPane(parent), mWorkspace(workspace), mMistake(mistake), mCorrection(workspace, mistake),
      mPanel(new QWidget), mHint(controls::label({})) {
    auto* side = new QVBoxLayout(mPanel);
    side->setContentsMargins({});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBanner());
    if (mCorrection.stage().actor == 0) {
        mHistory = new QUndoStack(this);
        layout->addWidget(makePicker(), 1);
    } else {
        mView = new TeachView(workspace, mCorrection.stage());
        SketchSurface& surface = mView->surface();
        surface.takeLiterally();
        mHistory = new SketchHistory(surface);
        mLearning = new LearningPanel(workspace, true);
        layout->addWidget(mView, 1);
        layout->addWidget(new TeachBar(surface));
        side->addWidget(makeDeedCard());
        side->addWidget(mLearning);
        setFocusProxy(mView);
        connect(&surface, &SketchSurface::edited, this, &CorrectionPane::propose);
        connect(mLearning, &LearningPanel::proposed, this, [this] {
            mHint->setText(tr("Pick a rule on the right. To help, click what mattered."));
            Q_EMIT progressed(true);
        });
        connect(mLearning, &LearningPanel::trialWanted, this, [this](const Project& proposal) {
            if (Result<Trial> trial = mCorrection.tryOut(proposal, mView->surface().sketch())) {
                mView->replay(std::move(*trial));
            } else {
                mWorkspace.tell(describe(trial.error()));
            }
        });
        propose();
    }
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &ShowingPane::finished);
    connect(&workspace, &Workspace::changed, this, [this](const ProjectPtr& before) {
        Q_EMIT finished();
        // Queued, since the page that the notice lies over is about to change.
        if (before) {
            QMetaObject::invokeMethod(
                &mWorkspace,
                [&workspace = mWorkspace] { workspace.tell(tr("Got it. Press Play, and see what it does now.")); },
                Qt::QueuedConnection);
        }
    });
    // Play then goes on from just before the mistake.
    workspace.run().seek(mistake.step - 1);
}

CorrectionPane::~CorrectionPane() {
    delete mPanel;
    // The view reads mCorrection, which is destroyed before Qt deletes the children.
    delete mView;
}

QWidget* CorrectionPane::makeBanner() {
    const Demonstration& stage = mCorrection.stage();
    const History& history = mWorkspace.run().history();
    auto* banner = new QFrame;
    banner->setObjectName("teachBanner");
    auto* grid = new QGridLayout(banner);
    grid->setContentsMargins(14, 8, 10, 8);
    grid->setVerticalSpacing(4);
    QLabel* title =
        controls::label(stage.actor == 0 ? tr("Who did the wrong thing?") : tr("What should it have done?"), "heading");
    title->setMinimumWidth(1);
    mHint->setMinimumWidth(1);
    grid->addWidget(title, 0, 0);
    for (const bool isLater : {false, true}) {
        const std::uint64_t step = isLater ? mMistake.step + 1 : mMistake.step - 1;
        QPushButton* button = controls::button(
            isLater ? "step" : "back", isLater ? tr("Later") : tr("Earlier"), "", [this, &history, step, isLater] {
                Q_EMIT otherWanted(
                    {isLater || mMistake.actor == 0 ? step : earlierStep(history, mMistake.step, mMistake.actor),
                     mMistake.actor});
            });
        button->setEnabled(step > history.first() && step <= history.last());
        grid->addWidget(button, 0, isLater ? 2 : 1);
    }
    grid->addWidget(controls::button({}, tr("Cancel"), "", [this] { Q_EMIT finished(); }), 0, 3);
    grid->addWidget(mHint, 1, 0, 1, 4);
    grid->setColumnStretch(0, 1);
    return banner;
}

QWidget* CorrectionPane::makePicker() {
    const Demonstration& stage = mCorrection.stage();
    mHint->setText(tr("Click it. If it has gone, press Earlier."));
    auto* view = new WhyView;
    view->setGridShown(false);
    view->present(stage.program, StageFrame::of(*stage.program, withoutCameras(*stage.program, stage.state)));
    connect(view, &WhyView::picked, this, [this](AgentId agent) {
        const History& history = mWorkspace.run().history();
        const bool hasGoneBack = mMistake.step < history.last();
        Q_EMIT otherWanted(
            {hasGoneBack ? mMistake.step : likelyMistake(mWorkspace.project(), history, mMistake.step, agent), agent});
    });
    setFocusProxy(view);
    return view;
}

QWidget* CorrectionPane::makeDeedCard() {
    const Project& project = mWorkspace.project();
    const Id type = mCorrection.stage().actorClass();
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setAccessibleName(tr("What it did"));
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(8, 6, 6, 6);
    grid->setColumnStretch(0, 1);
    mForbid = controls::button("no", tr("It should not have done that"), "", [this] { forbid(); });
    mForbid->setObjectName("forbid");
    mForbid->setCheckable(true);
    QPushButton* other =
        controls::button({}, tr("Somebody else"), "", [this] { Q_EMIT otherWanted({mMistake.step, 0}); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(mForbid, 1);
    buttons->addWidget(other);
    grid->addLayout(buttons, 1, 0, 1, 2);
    mEat = controls::button("delete", {}, "", [this] { removeCovered(); });
    grid->addWidget(mEat, 2, 0, 1, 2);
    const Result<Enactment> deed = mCorrection.deed();
    if (!deed) {
        grid->addWidget(controls::paragraph(describe(deed.error()), "warning"), 0, 0);
        return card;
    }
    const Placement<Id> actor = placementOf(*deed->program, deed->before.state,
                                            deed->before.state.find(deed->before.actor).value_or(AgentRef{}));
    const Frame frame = mView->surface().sketch().frame();
    const Branch actions = learning::reframed(actionsBetween(*deed->program, deed->before, deed->after), Frame::World,
                                              frame, {.characters = {actor}}, project.grid);
    const bool didNothing = changesBetween(*deed->program, deed->before, deed->after).empty();
    const QString name = Sentences::noun(project, type);
    const QString step = QString::number(mMistake.step);
    const QString words = didNothing ? tr("In step %1, the %2 did nothing.").arg(step, name)
                          : actions.actions.empty()
                              ? tr("In step %1, the %2 stayed where it was, but a rule of it happened.").arg(step, name)
                              : tr("In step %1, the %2 did this: %3.")
                                    .arg(step, name, Sentences({project, type, actions, frame}).actions());
    grid->addWidget(controls::paragraph(words, "phrase"), 0, 0);
    grid->addWidget(stepPictures(*deed), 0, 1);
    mForbid->setEnabled(!didNothing);
    if (const std::optional<AgentRef> after = deed->after.find(deed->before.actor)) {
        mView->markMistake(deed->after.space.offset(actor.position, deed->after.position(*after)));
    }
    return card;
}

void CorrectionPane::forbid() {
    // The hints stay.
    mView->surface().apply([](Sketch& sketch) {
        while (!sketch.branch().actions.empty()) {
            sketch.drop(sketch.branch().actions.back().id);
        }
    });
}

void CorrectionPane::removeCovered() {
    if (const std::optional<Figure> covered = mView->surface().covered()) {
        mView->surface().apply([&](Sketch& sketch) { sketch.remove(sketch.include(covered->type, covered->before)); });
    }
}

void CorrectionPane::propose() {
    const Sketch& sketch = mView->surface().sketch();
    const bool acts = !sketch.branch().actions.empty();
    mForbid->setChecked(mForbid->isChecked() && !acts);
    mHint->setText(tr("Drag it, turn it or delete it. Not this step? Press Earlier or Later."));
    // Whoever it has been dropped on is hidden, and so cannot be clicked.
    const std::optional<Figure> covered = mView->surface().covered();
    mEat->setVisible(covered.has_value());
    mEat->setText(covered
                      ? controls::literal(tr("The %1 disappears").arg(Sentences::noun(sketch.project(), covered->type)))
                      : QString());
    Q_EMIT progressed(false);
    if (!acts && !mForbid->isChecked()) {
        mLearning->say({});
        return;
    }
    Result<std::optional<Project>> project = attempt([&] { return mCorrection.projectWith(sketch); });
    if (!project) {
        mLearning->say(describe(project.error()));
    } else if (std::optional<Project>& corrected = *project; !corrected) {
        mLearning->say(
            covered ? tr("It goes there already. What else should happen?")
                    : tr("Its rules do just that here. Perhaps it was another step, or somebody else got in its way."));
    } else {
        mLearning->learnFrom(std::move(*corrected), sketch.owner());
    }
}

} // namespace mimica
