#include "editor/film/export/export_dialog.h"

#include "editor/core/fields/choices.h"
#include "editor/core/text/directions.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/job_bar.h"
#include "editor/film/export/camera_list.h"
#include "editor/film/export/footage_field.h"
#include "stage/film/film_renderer.h"
#include "stage/platform/host.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QStyle>

namespace mimica {

ExportDialog::ExportDialog(Workspace& workspace, QString name, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mName(std::move(name)), mFootage(new FootageField(workspace)),
      mTimeline(mFootage->addChoice(tr("The timeline"))), mCameraChoice(new CameraList),
      mFormat(narrowList(tr("Format"))), mSize(narrowList(tr("Size"))), mRate(narrowList(tr("Frames a second"))),
      mDashboard(new QCheckBox(tr("With the dashboard"))), mForm(new QWidget), mJob(new JobBar(tr("Frames written"))),
      mRemark(controls::paragraph({})), mExport(controls::confirm(*this, {}, tr("Export…"))),
      mLeave(controls::button({}, {}, "", [this] { reject(); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export a film"));
    mTimeline->setEnabled(!shownTracksOf(*workspace.project().timeline).empty());
    mCameraChoice->offer(*workspace.document().program());
    mFormat->addItem(tr("Video (MP4)"), ".mp4");
    if (!platform::isInBrowser()) {
        mFormat->addItem(tr("Moving picture (GIF)"), ".gif");
        mFormat->addItem(tr("A folder of frames (PNG)"), "");
    }
    for (const QSize size : {usualFilmSize, QSize(1920, 1080), QSize(640, 360), QSize(720, 720), QSize(720, 1280)}) {
        mSize->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
    }
    mRate->addItems({"10", "25", "30", "50"});
    mRate->setCurrentText("30");
    auto* form = new QFormLayout(mForm);
    form->setContentsMargins({});
    form->addRow(mFootage);
    for (QWidget* list : std::array<QWidget*, 4>{mCameraChoice, mFormat, mSize, mRate}) {
        form->addRow(list->accessibleName(), list);
    }
    form->addRow(mDashboard);
    mDashboard->setHidden(workspace.project().dashboard.gadgets.empty());
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(controls::label(tr("What shall the film show?"), "heading"));
    layout->addWidget(mForm);
    layout->addStretch();
    layout->addWidget(mJob);
    layout->addWidget(mRemark);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(mLeave);
    buttons->addWidget(mExport);
    layout->addLayout(buttons);
    connect(mFootage, &FootageField::changed, this, &ExportDialog::showPlan);
    connect(mRate, &QComboBox::activated, this, &ExportDialog::showPlan);
    resize(540, 400);
    showPlan();
}

void ExportDialog::chooseTimeline() {
    mTimeline->setChecked(mTimeline->isEnabled());
}

double ExportDialog::steps() const {
    return mTimeline->isChecked() ? spanOf(shownTracksOf(*mWorkspace.project().timeline)).duration().value()
                                  : static_cast<double>(mFootage->footage().steps);
}

void ExportDialog::say(const QString& text, const char* look) {
    mLeave->setText(mJob->isBusy() ? tr("Cancel") : tr("Close"));
    mRemark->setText(text);
    mRemark->setProperty("look", look);
    mRemark->style()->polish(mRemark);
    mForm->setEnabled(!mJob->isBusy());
    mExport->setEnabled(!mJob->isBusy());
}

void ExportDialog::showPlan() {
    mDashboard->setEnabled(!mTimeline->isChecked());
    say(tr("At the project’s speed it lasts %1 seconds. Only an MP4 film has sound.")
            .arg(Directions::number(steps() / mWorkspace.project().speed)),
        "hint");
}

void ExportDialog::accept() {
    const QString suffix = mFormat->currentData().toString();
    // A dot in a folder's name would be taken for a format.
    dialogs::chooseFileToSave(this, tr("Export a film"),
                              suffix.isEmpty() ? QString()
                                               : mFormat->currentText().section('(', 0, 0) + "(*" + suffix + ")",
                              QString(mName).remove('.') + suffix, [this](const QString& path) { exportTo(path); });
}

void ExportDialog::exportTo(const QString& path) {
    const FilmSettings settings{path, mSize->currentData().toSize(), mRate->currentText().toInt(),
                                mCameraChoice->cameraChoice(), mDashboard->isChecked() && !mTimeline->isChecked()};
    const ProjectPtr project = mWorkspace.document().project();
    const std::uint64_t due = framesOfFilm(steps(), project->speed, settings.framesASecond);
    const auto job = [settings, due, project, program = mWorkspace.document().program(), footage = mFootage->footage(),
                      isTimeline = mTimeline->isChecked()](const JobBar::Report& report) -> Task<std::uint64_t> {
        requireFilmable(due);
        FilmRenderer renderer(settings, *program, report);
        if (isTimeline) {
            const TimelinePlayback playback(project, program, shownTracksOf(*project->timeline));
            co_await renderer.add(playback);
        } else {
            const Footage::Use add = [&renderer](const Moment& moment) { return renderer.add(moment); };
            co_await footage.play(add);
        }
        co_return co_await renderer.save();
    };
    mJob->start(due, job, [this, path](const Result<std::uint64_t>& frames) {
        if (frames) {
            say(tr("“%1” is ready. Frames: %2").arg(QFileInfo(path).fileName(), QString::number(*frames)), "success");
        } else {
            say(describe(frames.error()), "problem");
        }
    });
    say(tr("Filming…"), "hint");
}

void ExportDialog::reject() {
    if (mJob->isBusy()) {
        mJob->cancel();
        say(tr("Stopped. Nothing was exported."), "hint");
    } else {
        QDialog::reject();
    }
}

} // namespace mimica
