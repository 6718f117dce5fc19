#include "editor/scene/level_picker.h"

#include "editor/core/files/level_file.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "interpreter/start.h"
#include "stage/views/frame_view.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace mimica {

LevelPicker::LevelPicker(Workspace& workspace, QString path, const QStringList& titles, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace), mPath(std::move(path)), mList(new QListWidget), mView(new FrameView),
      mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pick a level"));
    mList->setAccessibleName(tr("Levels"));
    mList->setFixedWidth(200);
    for (const QString& title : titles) {
        const QString place = QString::number(mList->count() + 1);
        mList->addItem(title.isEmpty() || title == place ? tr("Level %1").arg(place) : tr("%1. %2").arg(place, title));
    }
    QPushButton* use = controls::button("done", tr("Use this level"), "green", [this] { accept(); });
    use->setDefault(true);
    auto* grid = new QGridLayout(this);
    grid->addWidget(mList, 0, 0);
    grid->addWidget(mView, 0, 1, 1, 3);
    grid->addWidget(mProblem, 1, 0, 1, 2);
    grid->addWidget(controls::button({}, tr("Cancel"), "", [this] { reject(); }), 1, 2);
    grid->addWidget(use, 1, 3);
    grid->setColumnStretch(1, 1);
    resize(680, 440);
    connect(mList, &QListWidget::currentRowChanged, this, &LevelPicker::preview);
    mList->setCurrentRow(0);
}

std::size_t LevelPicker::number() const {
    return static_cast<std::size_t>(mList->currentRow()) + 1;
}

void LevelPicker::preview() {
    const Result<void> shown = attempt([this] {
        Project project = mWorkspace.project();
        orFail(importLevel(mPath, mWorkspace.project(), project.scenes.at(mWorkspace.sceneIndex()), number()));
        const ProgramPtr program = orFail(programOf(project));
        mView->present(program,
                       StageFrame::of(*program, orFail(start(*program, SeededChance(1), mWorkspace.sceneIndex()))));
    });
    mView->setVisible(shown.has_value());
    mProblem->setText(shown ? QString() : describe(shown.error(), QFileInfo(mPath).fileName()));
}

} // namespace mimica
