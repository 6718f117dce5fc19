#include "editor/film/timeline/record_dialog.h"

#include "asmobj/timeline/soundness.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/job_bar.h"
#include "editor/core/widgets/portraits.h"
#include "editor/film/export/footage_field.h"
#include "stage/film/recorder.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mimica {

RecordDialog::RecordDialog(TimelineState& timelineState, QWidget* parent)
    : QDialog(parent), mTimelineState(timelineState), mFootage(new FootageField(timelineState.workspace())),
      mClasses(new QListWidget), mJob(new JobBar(tr("Steps recorded"))), mProblem(controls::paragraph({}, "problem")),
      mRecord(controls::confirm(*this, "done", tr("Record"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Record a run"));
    mClasses->setAccessibleName(tr("Who is recorded"));
    mClasses->setSelectionMode(QAbstractItemView::NoSelection);
    for (const CharacterClass* type : inTreeOrder(timelineState.project())) {
        if (type->id != rootClassId) {
            auto* item = new QListWidgetItem(iconOf(timelineState.project(), type->id),
                                             QString::fromStdString(type->name), mClasses);
            item->setData(Qt::UserRole, numberOf(type->id));
            item->setCheckState(Qt::Checked);
        }
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Which run goes onto the timeline?"), "heading"));
    layout->addWidget(mFootage);
    layout->addWidget(controls::label(mClasses->accessibleName(), "phrase"));
    layout->addWidget(mClasses, 1);
    layout->addWidget(mJob);
    layout->addLayout(controls::closingRow(*this, mRecord, mProblem));
    resize(540, 420);
}

void RecordDialog::accept() {
    std::set<Id> classes;
    for (int row = 0; row < mClasses->count(); ++row) {
        if (mClasses->item(row)->checkState() == Qt::Checked) {
            classes.insert(Id{mClasses->item(row)->data(Qt::UserRole).toUInt()});
        }
    }
    const Footage footage = mFootage->footage();
    const auto job = [footage, classes](const JobBar::Report& report) -> Task<Recorder> {
        Recorder recorder(classes);
        std::uint64_t steps = 0;
        const Footage::Use add = [&](const Moment& moment) -> Task<bool> {
            recorder.add(moment);
            co_return report(steps++);
        };
        co_await footage.play(add);
        co_return recorder;
    };
    mRecord->setEnabled(false);
    mJob->start(footage.steps, job, [this](const Result<Recorder>& recorder) {
        const Result<void> kept = recorder.and_then([this](const Recorder& recorded) {
            return mTimelineState.workspace().document().tryEdit(tr("Record a Run"), [&](Project& project) {
                recorded.appendTo(project.timeline.edit(), tr("Scenery").toStdString());
                tidy(project.timeline.edit());
            });
        });
        mRecord->setEnabled(true);
        kept ? QDialog::accept() : mProblem->setText(describe(kept.error()));
    });
}

} // namespace mimica
