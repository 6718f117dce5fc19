#include "editor/hierarchy/acting/animate_dialog.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/row_list.h"
#include "editor/hierarchy/acting/cue_field.h"
#include "editor/hierarchy/acting/motion_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace mimica {

AnimateDialog::AnimateDialog(Workspace& workspace, Id type, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mType(type),
      mAppears(new CueField(tr("Comes on"), tr("at once"), workspace.project().lifetimeOf(type).appears)),
      mDelay(narrowList(tr("Later by"), 12)),
      mLeaves(new CueField(tr("Goes off"), tr("never"), workspace.project().lifetimeOf(type).leaves)),
      mLasts(new QCheckBox(tr("Goes along into the next scene"))),
      mLeavesAtEdge(new QCheckBox(tr("Flies off the stage, where others stop at the edge"))),
      mStance(narrowList(tr("Seen from the side"), 12)),
      mRows(new RowList(tr("Add an animated value"), [this] { return newRow(); })),
      mProblem(controls::paragraph({}, "problem")) {
    const Project& project = workspace.project();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Animate"));
    for (const Motion& motion : project.classAt(type).motions) {
        mRows->add(new MotionRow(project, type, motion));
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::paragraph(Sentences::every(project, type), "heading"));
    layout->addLayout(makeLifetime());
    layout->addWidget(controls::label(tr("What changes by itself?"), "heading"));
    layout->addWidget(controls::paragraph(
        tr("A cell is %1 pixels wide. A rule gives a signal with the action “Start or stop”.").arg(project.grid),
        "hint"));
    layout->addWidget(controls::scrolling(mRows), 1);
    layout->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mProblem));
    resize(800, 620);
}

QLayout* AnimateDialog::makeLifetime() {
    const Project& project = mWorkspace.project();
    const Lifetime lifetime = project.lifetimeOf(mType);
    mDelay->addItem(tr("Nothing"), numberOf(Id::None));
    mDelay->setToolTip(tr("A value that each character has of its own, so that they come on one after another"));
    listVariables(*mDelay, project.subjects().attributesOf(mType).value(), lifetime.delay,
                  [](const Variable& one) { return one.id != Id::None && isNumeric(typeOf(one.initial)); });
    mLasts->setChecked(lifetime.lasts);
    mLeavesAtEdge->setChecked(lifetime.leavesAtEdge);
    mStance->addItems({tr("Automatic"), tr("Stands up"), tr("Lies flat"), tr("Is a block")});
    mStance->setCurrentIndex(static_cast<int>(project.bodyOf(mType).stance));
    auto* grid = new QGridLayout;
    int place = 0;
    for (QWidget* field : std::array<QWidget*, 4>{mAppears, mDelay, mLeaves, mStance}) {
        const std::array titles{tr("Comes on"), tr("Later by"), tr("Goes off"), tr("Seen from the side")};
        grid->addWidget(controls::label(titles.at(static_cast<std::size_t>(place))), place / 2, place % 2 * 2);
        grid->addWidget(field, place / 2, place % 2 * 2 + 1);
        ++place;
    }
    grid->addWidget(mLasts, 2, 1, 1, 3);
    grid->addWidget(mLeavesAtEdge, 3, 1, 1, 3);
    grid->setColumnStretch(1, 1);
    return grid;
}

QWidget* AnimateDialog::newRow() const {
    std::vector<std::string> taken;
    std::ranges::transform(mRows->rows<MotionRow>(), std::back_inserter(taken),
                           [](const MotionRow* row) { return row->motion().name; });
    const Project& project = mWorkspace.project();
    return new MotionRow(project, mType,
                         {.name = edits::freshName(tr("glide").toStdString(), taken),
                          .parts = {{.of = "x", .to = 3.0 * project.grid}, {.of = "y"}}});
}

void AnimateDialog::applyTo(Project& project) const {
    CharacterClass& type = project.classAt(mType);
    // Settings that the user has not changed are not written, so that they are still inherited from the parent class.
    if (const Lifetime lifetime{mAppears->cue(), mLeaves->cue(), chosenId(*mDelay), mLasts->isChecked(),
                                mLeavesAtEdge->isChecked()};
        lifetime != project.lifetimeOf(mType)) {
        type.lifetime = lifetime;
    }
    if (Body body = project.bodyOf(mType); static_cast<int>(body.stance) != mStance->currentIndex()) {
        body.stance = static_cast<Stance>(mStance->currentIndex());
        type.body = body;
    }
    type.motions.clear();
    for (const MotionRow* row : mRows->rows<MotionRow>()) {
        Motion& motion = type.motions.emplace_back(row->motion());
        motion.id = motion.id == Id::None ? project.newId() : motion.id;
    }
}

void AnimateDialog::accept() {
    // A formula field commits its text when it loses the focus.
    setFocus();
    for (const MotionRow* row : mRows->rows<MotionRow>()) {
        if (!row->complaint().isEmpty()) {
            mProblem->setText(row->complaint());
            return;
        }
    }
    const Result<void> result =
        mWorkspace.document().tryEdit(tr("Animate"), [this](Project& project) { applyTo(project); });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
