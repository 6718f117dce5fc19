#include "editor/scene/scene_settings.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/backdrop_field.h"
#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/sounds/music_field.h"
#include "editor/core/document/draft.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mimica {

namespace {

QSpinBox* cellCount(int value) {
    auto* box = new WholeNumberBox;
    box->setRange(1, limits::sceneCells);
    box->setValue(value);
    return box;
}

QLineEdit* line(const std::string& text) {
    return new QLineEdit(QString::fromStdString(text));
}

} // namespace

SceneSettings::SceneSettings(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mTitle(line(workspace.project().title)),
      mNote(controls::textBox(QString::fromStdString(workspace.project().note))), mName(line(workspace.scene().name)),
      mColumns(cellCount(workspace.scene().columns)), mRows(cellCount(workspace.scene().rows)), mEdges(new QComboBox),
      mScheduler(new QComboBox), mShare(new WholeNumberBox),
      mSwatch(controls::button({}, tr("Change…"), "", [this] { askForColour(); })),
      mBackdrop(new BackdropField(workspace.document(), workspace.scene(), [this] { return draft(); })),
      mMusic(new MusicField(workspace)), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Stage settings"));
    setMinimumWidth(460);
    mNote->setAccessibleName(tr("How to play"));
    mNote->setFixedHeight(4 * fontMetrics().lineSpacing());
    mEdges->addItems({tr("Stop there"), tr("Come back on the other side"), tr("Disappear"), tr("Go on for ever")});
    mEdges->setCurrentIndex(static_cast<int>(workspace.scene().edges));
    mColumns->setAccessibleName(tr("Cells across"));
    mRows->setAccessibleName(tr("Cells down"));
    mEdges->setAccessibleName(tr("At the edge, characters"));
    mScheduler->setAccessibleName(tr("Who acts"));
    mScheduler->addItems({tr("Everyone together"), tr("Some, at random"), tr("One after another")});
    mShare->setRange(0, 100);
    mShare->setSuffix("%");
    mShare->setValue(qRound(workspace.scene().share));
    mShare->setEnabled(false);
    connect(mScheduler, &QComboBox::currentIndexChanged, this,
            [this](int index) { mShare->setEnabled(static_cast<Scheduler>(index) == Scheduler::Random); });
    mScheduler->setCurrentIndex(static_cast<int>(workspace.scene().scheduler));
    setColour(QColor(QString::fromStdString(workspace.scene().background)));

    auto* form = new QFormLayout(this);
    form->addRow(controls::label(tr("This project"), "heading"));
    form->addRow(tr("Title"), mTitle);
    form->addRow(tr("How to play"), mNote);
    form->addRow(controls::label(tr("This scene"), "heading"));
    form->addRow(tr("Name"), mName);
    form->addRow(tr("Cells across"), mColumns);
    form->addRow(tr("Cells down"), mRows);
    form->addRow(tr("At the edge, characters"), mEdges);
    auto* schedulingRow = new QWidget(this);
    auto* scheduling = new QHBoxLayout(schedulingRow);
    scheduling->setContentsMargins({});
    scheduling->addWidget(mScheduler, 1);
    scheduling->addWidget(mShare);
    if (Preferences::isAdvanced() || workspace.scene().scheduler != Scheduler::Together) {
        form->addRow(tr("In each step, who acts"), schedulingRow);
    } else {
        schedulingRow->hide();
    }
    form->addRow(tr("Colour"), mSwatch);
    form->addRow(tr("Background"), mBackdrop);
    form->addRow(tr("Music"), mMusic);
    form->addRow(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done")), mProblem));
}

Scene SceneSettings::draft() const {
    return {.columns = mColumns->value(), .rows = mRows->value(), .background = mColour.name().toStdString()};
}

void SceneSettings::reject() {
    if (mBackdrop->holdsNewPicture()) {
        PainterDialog::askBeforeLeaving(*this);
        return;
    }
    Draft::cancelAllIn(*mMusic);
    QDialog::reject();
}

void SceneSettings::askForColour() {
    auto* dialog = new QColorDialog(mColour, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, &SceneSettings::setColour);
    dialog->open();
}

void SceneSettings::setColour(const QColor& colour) {
    mColour = colour;
    QPixmap swatch(16, 16);
    swatch.fill(colour);
    mSwatch->setIcon(swatch);
}

void SceneSettings::accept() {
    std::size_t leftOut = 0;
    const Result<void> result = mWorkspace.document().tryEdit(tr("Change Settings"), [&](Project& project) {
        project.title = mTitle->text().simplified().toStdString();
        project.note = mNote->toPlainText().toStdString();
        Scene& scene = project.scenes.at(mWorkspace.sceneIndex());
        scene.name = mName->text().simplified().toStdString();
        scene.edges = static_cast<Edges>(mEdges->currentIndex());
        scene.scheduler = static_cast<Scheduler>(mScheduler->currentIndex());
        scene.share = mShare->value() == qRound(scene.share) ? scene.share : mShare->value();
        scene.background = mColour.name().toStdString();
        mBackdrop->applyTo(project, scene);
        mMusic->applyTo(project, scene);
        if (scene.edges == Edges::Open) {
            scene.columns = mColumns->value();
            scene.rows = mRows->value();
        } else {
            leftOut = edits::resize(scene, mColumns->value(), mRows->value(), project.grid);
        }
    });
    if (!result) {
        mProblem->setText(describe(result.error()));
        return;
    }
    if (leftOut > 0) {
        mWorkspace.tell(tr("Characters that no longer fit: %1. Undo brings them back.").arg(leftOut));
    }
    QDialog::accept();
}

} // namespace mimica
