#include "editor/scene/scatter_dialog.h"

#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/scene/region_field.h"
#include "editor/scene/set_up_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace mimica {

void ScatterDialog::offer(Workspace& workspace, QWidget* parent) {
    if (workspace.selectedCharacterClass() == rootClassId) {
        workspace.tell(tr("First click the character in the Cast that you want to scatter."));
    } else {
        (new ScatterDialog(workspace, parent))->open();
    }
}

ScatterDialog::ScatterDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mType(workspace.selectedCharacterClass()), mCount(new WholeNumberBox),
      mFacing(new QComboBox), mShares(new QCheckBox(tr("Also on top of other characters"))),
      mRegion(new RegionField(workspace, {})), mRoomLabel(controls::label({}, "hint")),
      mProblem(controls::paragraph({}, "problem")) {
    constexpr int most = 1'000'000;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Scatter"));
    setMinimumWidth(440);
    mFacing->addItems({tr("Right"), tr("Up, down, left or right"), tr("Any way at all")});
    const ClassTable& classes = workspace.document().program()->classes;
    const bool turns =
        classes[classes.find(workspace.project().classAt(mType).name).value_or(0)].body.turning != Turning::Upright;
    mFacing->setCurrentIndex(static_cast<int>(turns ? Scatter::Facing::FourWays : Scatter::Facing::Right));
    connect(mShares, &QCheckBox::toggled, this, &ScatterDialog::showRoom);
    connect(mRegion, &RegionField::changed, this, &ScatterDialog::showRoom);
    showRoom();
    mCount->setRange(1, most);
    mCount->setValue(static_cast<int>(mRoom / 10));
    mCount->selectAll();

    QPushButton* done = controls::confirm(*this, "dice", tr("Scatter"));
    QToolButton* anew = controls::tool({}, tr("Anew in every run…"), "link", [this] {
        const Scatter now = wish();
        auto* dialog = new SetUpDialog(mWorkspace, parentWidget());
        dialog->add({.type = mType,
                     .amount = static_cast<double>(now.count),
                     .facing = now.facing,
                     .sharesCells = now.sharesCells,
                     .region = now.region});
        reject();
        dialog->open();
    });
    auto* form = new QFormLayout(this);
    form->addRow(controls::label(
        tr("Scatter %1 over the stage").arg(QString::fromStdString(workspace.project().classAt(mType).name)),
        "heading"));
    form->addRow(tr("How many"), mCount);
    form->addRow(tr("Facing"), mFacing);
    form->addRow(mShares);
    form->addRow(mRegion);
    form->addRow(mRoomLabel);
    form->addRow(mProblem);
    form->addRow(controls::closingRow(*this, done, anew));
}

Scatter ScatterDialog::wish() const {
    return {mType, static_cast<std::size_t>(mCount->value()), static_cast<Scatter::Facing>(mFacing->currentIndex()),
            mShares->isChecked(), mRegion->region()};
}

void ScatterDialog::showRoom() {
    mRoom = wish().freeCells(mWorkspace.scene(), mWorkspace.project().grid).size();
    mRoomLabel->setText(tr("Free cells: %1").arg(mRoom));
    mProblem->clear();
}

void ScatterDialog::accept() {
    if (wish().count > mRoom) {
        mProblem->setText(
            tr("There is no room for so many: each needs a cell of its own. Choose fewer, or a larger area or stage."));
        return;
    }
    mWorkspace.rewindToEdit();
    // With the seed pinned, the same edits give the same scene.
    const std::uint32_t seed = mWorkspace.run().seed() + static_cast<std::uint32_t>(mRoom);
    const Result<void> result = mWorkspace.document().tryEdit(tr("Scatter"), [&](Project& project) {
        wish().addTo(project.scenes.at(mWorkspace.sceneIndex()), project.grid, seed);
    });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
