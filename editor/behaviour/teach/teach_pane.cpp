#include "editor/behaviour/teach/teach_pane.h"

#include "asmobj/visual/edit/example_edits.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/behaviour/teach/draft_card.h"
#include "editor/behaviour/teach/sketch_history.h"
#include "editor/behaviour/teach/teach_bar.h"
#include "editor/behaviour/teach/teach_view.h"
#include "editor/core/document/draft.h"
#include "editor/core/document/locks.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "interpreter/learn/rehearsal.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace mimica {

TeachPane::TeachPane(Workspace& workspace, Demonstration demonstration, QWidget* parent)
    : ShowingPane(parent), mWorkspace(workspace), mDemonstration(std::move(demonstration)),
      mView(new TeachView(workspace, mDemonstration)),
      mDraft(new DraftCard(workspace, mDemonstration, mView->surface())), mTitle(controls::paragraph({}, "heading")),
      mHint(controls::paragraph({})), mTry(controls::button("try", tr("Try it"), "", [this] { tryIt(); })),
      mDone(controls::button("done", tr("Done"), "green", [this] { keep(); })) {
    const Id actorClass = mDemonstration.actorClass();
    const Id learner = learnerFor(workspace.document(), actorClass).value_or(actorClass);
    mView->surface().apply([learner](Sketch& sketch) { sketch.setOwner(learner); });
    mHistory = new SketchHistory(mView->surface());
    mPendingEdit = new Draft(workspace.document(), *this, tr("Teach Rule"), [this](Project& project) {
        const Sketch& sketch = mView->surface().sketch();
        const bool isBlank = sketch.branch().conditions.empty() && sketch.branch().actions.empty();
        if (!isBlank && mWorkspace.document().project() == mDemonstration.project) {
            sketch.keepAsNewCard(project);
        }
    });
    connect(mHistory, &QUndoStack::indexChanged, mPendingEdit, &Draft::touch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBanner());
    layout->addWidget(mView, 1);
    layout->addWidget(new TeachBar(mView->surface()));
    setFocusProxy(mView);
    mDone->setObjectName("done");

    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &TeachPane::cancel);
    connect(&mView->surface(), &SketchSurface::changed, this, &TeachPane::refresh);
    connect(mHistory, &SketchHistory::lostActions, mDraft,
            [this](const QString& loss) { mDraft->showVerdict(loss, false); });
    // Done ends here too. After any other change the sketch would be of a project that is gone.
    connect(&workspace, &Workspace::changed, this, &TeachPane::cancel);
    refresh();
}

TeachPane::~TeachPane() {
    delete mPendingEdit;
    delete mDraft;
    // The view reads mDemonstration, which is destroyed before Qt deletes the children.
    delete mView;
}

QWidget* TeachPane::sidePanel() const {
    return mDraft;
}

QWidget* TeachPane::makeBanner() {
    auto* banner = new QFrame;
    banner->setObjectName("teachBanner");
    auto* grid = new QGridLayout(banner);
    grid->setContentsMargins(14, 8, 10, 8);
    grid->setVerticalSpacing(4);
    grid->addWidget(mTitle, 0, 0);
    grid->addWidget(controls::button({}, tr("Cancel"), "", [this] { cancel(); }), 0, 1);
    grid->addWidget(mTry, 0, 2);
    grid->addWidget(mDone, 0, 3);
    grid->addWidget(mHint, 1, 0, 1, 4);
    grid->setColumnStretch(0, 1);
    // A hint that grew by a line would shift the stage in the middle of a drag.
    mHint->setWordWrap(false);
    mTitle->setWordWrap(false);
    return banner;
}

void TeachPane::refresh() {
    const Sketch& sketch = mView->surface().sketch();
    const bool acts = !sketch.branch().actions.empty();
    mTitle->setText(tr("Show what every %1 does").arg(Sentences::noun(sketch.project(), sketch.owner())));
    if (const std::optional<Figure> covered = mView->surface().covered();
        covered && sketch.guardAgainst(covered->type) == Id::None) {
        mHint->setText(tr("It has landed on someone. Choose on the card what happens, or press Done if nothing does."));
    } else if (!acts && sketch.draggedIn()) {
        mHint->setText(tr("What happens when they meet? Show it, or choose on the card."));
    } else if (!acts) {
        mHint->setText(tr("Drag it, turn it or delete it. You can change other characters too."));
    } else if (sketch.branch().actions.back().isCreation()) {
        mHint->setText(tr("That makes a new one. If it should be there already, choose that on the card."));
    } else {
        mHint->setText(tr("Does it matter what is nearby? Click a character or an empty cell. Then press Done."));
    }
    mTry->setEnabled(acts);
    mDone->setEnabled(acts);
    Q_EMIT progressed(acts);
}

void TeachPane::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && mDone->isEnabled()) {
        keep();
    } else {
        ShowingPane::keyPressEvent(event);
    }
}

void TeachPane::tryIt() {
    Result<Trial> trial = tryOut(mDemonstration, mView->surface().sketch(), mWorkspace.run().seed());
    mDraft->showVerdict(trial ? trial->verdict : describe(trial.error()), trial && trial->asShown);
    if (trial) {
        mView->replay(std::move(*trial));
    }
}

void TeachPane::cancel() {
    mPendingEdit->cancel();
    Q_EMIT finished();
}

void TeachPane::keep() {
    const Sketch sketch = mView->surface().sketch();
    Result<Example> example = exampleOf(mDemonstration, sketch);
    mWorkspace.document().edit(tr("Teach Rule"), [&](Project& project) {
        const Id card = sketch.keepAsNewCard(project);
        // A rule that waits for a click or a message, or that another rule beats, has nothing to be held to.
        if (example && holdsIn(project, *example)) {
            example->card = card;
            remember(project, *example);
        }
    });
}

} // namespace mimica
