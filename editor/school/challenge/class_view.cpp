#include "editor/school/challenge/class_view.h"

#include "editor/core/files/csv.h"
#include "editor/core/files/files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/challenge/folder_field.h"
#include "editor/school/challenge/goal_words.h"
#include "editor/school/challenge/pupil_pane.h"
#include "stage/platform/host.h"
#include "stage/render/screenshot.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTableWidget>

#include <algorithm>

namespace mimica {
namespace {

constexpr QSize thumbnailSize{150, 84};
constexpr int stageColumn = 0;
constexpr int pupilColumn = 1;
constexpr int firstGoalColumn = 2;

QPixmap thumbnailOf(const GoalReport::Stage& stage, double pixelRatio) {
    QPixmap picture =
        QPixmap::fromImage(screenshot(*stage.program, stage.state, Viewpoint::Third)
                               .scaled(thumbnailSize * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

QTableWidgetItem* verdictCell(const char* icon, const QString& text) {
    auto* cell = new QTableWidgetItem(theme::icon(icon), text);
    cell->setToolTip(controls::tip(text));
    return cell;
}

} // namespace

ClassView::ClassView(QWidget* parent)
    : QDialog(parent), mTitle(controls::paragraph({}, "heading")), mFolder(new FolderField),
      mGoals(controls::paragraph({})), mTable(new QTableWidget), mPupil(new PupilPane),
      mStatus(controls::paragraph({}, "phrase")),
      mOpen(controls::button("copy", tr("Open a copy"), "", [this] { openCurrent(); })),
      mExport(controls::button("export", tr("Export CSV…"), "", [this] { exportCsv(); })) {
    setWindowTitle(tr("Class view"));
    mTable->setAccessibleName(tr("Hand-ins"));
    mTable->setEditTriggers(QAbstractItemView::NoEditTriggers);
    mTable->setSelectionBehavior(QAbstractItemView::SelectRows);
    mTable->setSelectionMode(QAbstractItemView::SingleSelection);
    mTable->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    mTable->setTabKeyNavigation(false);
    mTable->setIconSize({22, 22});
    mTable->verticalHeader()->hide();
    mTable->verticalHeader()->setDefaultSectionSize(thumbnailSize.height() + 8);
    mTable->horizontalHeader()->setMinimumSectionSize(130);
    mTable->horizontalHeader()->setHighlightSections(false);
    QScrollArea* goals = controls::scrolling(mGoals);
    goals->setAccessibleName(tr("Goals"));
    goals->setFocusPolicy(Qt::TabFocus);
    goals->setFixedHeight(3 * fontMetrics().lineSpacing() + 6);
    mGoals->setAlignment(Qt::AlignTop);

    auto* original = new QHBoxLayout;
    original->addWidget(mTitle, 1);
    original->addWidget(controls::button("flag", tr("Choose the original…"), "", [this] { askForOriginal(); }));
    auto* folder = new QHBoxLayout;
    folder->addWidget(controls::label(tr("Hand-ins")));
    folder->addWidget(mFolder, 1);
    folder->addWidget(controls::button("reset", tr("Check again"), "", [this] { check(); }));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(mStatus, 1);
    buttons->addWidget(mOpen);
    buttons->addWidget(mExport);
    buttons->addWidget(controls::button({}, tr("Close"), "", [this] { reject(); }));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(original);
    layout->addWidget(goals);
    layout->addLayout(folder);
    auto* middle = new QHBoxLayout;
    middle->addWidget(mTable, 5);
    middle->addWidget(mPupil, 2);
    layout->addLayout(middle, 1);
    layout->addLayout(buttons);
    resize(1100, 660);

    connect(mFolder, &FolderField::chosen, this, &ClassView::check);
    connect(mTable, &QTableWidget::activated, this, &ClassView::openCurrent);
    connect(mTable, &QTableWidget::itemSelectionChanged, this, &ClassView::showCurrent);
    connect(mPupil, &PupilPane::commented, this, &ClassView::keepComment);
    mTitle->setText(tr("No challenge is chosen"));
}

void ClassView::setOriginal(ProjectPtr project, const QString& path) {
    mOriginal = std::move(project);
    mOriginalPath = path;
}

void ClassView::askForOriginal() {
    dialogs::chooseFileToOpen(
        this, tr("The teacher’s original"), tr("Mimica projects (*.mimica)"), [this](const QString& path) {
            if (Result<Project> project = Grader::loadOriginal(path)) {
                setOriginal(std::make_shared<const Project>(std::move(*project)), path);
                check();
            } else {
                dialogs::showProblem(this, tr("That file cannot be the original."), describe(project.error()));
            }
        });
}

void ClassView::check() {
    mCheck.cancel();
    mGrades.clear();
    mPaths.clear();
    mTable->setRowCount(0);
    mPupil->clear();
    mOpen->setEnabled(false);
    mExport->setEnabled(false);
    if (!hasOriginal()) {
        mStatus->setText(tr("Choose the original: your own file of the challenge."));
        return;
    }
    showGoals();
    if (mFolder->path().isEmpty()) {
        mStatus->setText(platform::isInBrowser() ? tr("Choose all the files that your pupils have handed in.")
                                                 : tr("Choose the folder that your pupils hand in to."));
    } else if (const Result<QStringList> paths = Grader::handInsIn(mFolder->path(), mOriginalPath); !paths) {
        mStatus->setText(describe(paths.error()));
    } else {
        mFolder->remember();
        mPaths = *paths;
        checkNext();
    }
}

void ClassView::done(int result) {
    mCheck.cancel();
    QDialog::done(result);
}

void ClassView::showGoals() {
    QStringList headers{tr("Stage"), tr("Pupil")};
    QStringList sentences;
    for (const Goal& goal : mOriginal->challenge->goals) {
        headers << tr("Goal %1").arg(sentences.size() + 1);
        sentences << tr("%1: %2").arg(headers.back(), GoalWords::sentence(*mOriginal, goal));
    }
    mTitle->setText(QString::fromStdString(mOriginal->title).simplified());
    mGoals->setText(sentences.join('\n'));
    mTable->setColumnCount(static_cast<int>(headers.size()));
    mTable->setHorizontalHeaderLabels(headers);
    for (int goal = 0; goal < sentences.size(); ++goal) {
        mTable->horizontalHeaderItem(firstGoalColumn + goal)->setToolTip(controls::tip(sentences[goal]));
        mTable->horizontalHeader()->setSectionResizeMode(firstGoalColumn + goal, QHeaderView::Stretch);
    }
    mTable->setColumnWidth(stageColumn, thumbnailSize.width() + 10);
    mTable->setColumnWidth(pupilColumn, 240);
}

void ClassView::checkNext() {
    showProgress();
    if (const auto next = static_cast<qsizetype>(mGrades.size()); next < mPaths.size()) {
        mCheck.start(
            [original = mOriginal, path = mPaths[next],
             answer = Grader::load(mPaths[next])](const JobRunner::IsCancelled& isCancelled) {
                return Grader::grade(*original, path, answer, {isCancelled});
            },
            [this](const Grade& grade) {
                addRow(grade);
                checkNext();
            });
    }
}

void ClassView::addRow(Grade grade) {
    const int row = mTable->rowCount();
    mTable->insertRow(row);
    auto* stage = new QTableWidgetItem;
    if (const auto ending = std::exchange(grade.report.ending, std::nullopt)) {
        stage->setData(Qt::DecorationRole, thumbnailOf(*ending, devicePixelRatioF()));
        stage->setToolTip(tr("The stage after step %1").arg(ending->state.step));
        stage->setData(Qt::AccessibleTextRole, stage->toolTip());
    }
    mTable->setItem(row, stageColumn, stage);
    const QFileInfo file(grade.path);
    const QStringList lines{grade.pupil.isEmpty() ? tr("No name") : grade.pupil, file.fileName(),
                            locale().toString(file.lastModified(), QLocale::ShortFormat)};
    mTable->setItem(row, pupilColumn, new QTableWidgetItem(lines.join('\n')));
    const std::vector<Goal>& goals = mOriginal->challenge->goals;
    for (std::size_t goal = 0; goal < grade.report.results.size(); ++goal) {
        const GoalResult& result = grade.report.results[goal];
        mTable->setItem(row, firstGoalColumn + static_cast<int>(goal),
                        verdictCell(result.isMet() ? "yes" : "no", GoalWords::result(goals.at(goal), result)));
    }
    if (!grade.problem.isEmpty()) {
        mTable->setItem(row, firstGoalColumn, verdictCell("close", grade.problem));
        if (goals.size() > 1) {
            mTable->setSpan(row, firstGoalColumn, 1, static_cast<int>(goals.size()));
        }
    }
    grade.comment = Grader::commentOn(grade.path);
    mGrades.push_back(std::move(grade));
}

void ClassView::showProgress() {
    const auto solved = std::ranges::count(mGrades, static_cast<int>(mOriginal->challenge->goals.size()),
                                           [](const Grade& grade) { return grade.report.metCount(); });
    const bool isComplete = static_cast<qsizetype>(mGrades.size()) == mPaths.size();
    mExport->setEnabled(isComplete && !mPaths.isEmpty());
    mStatus->setText(mPaths.isEmpty() ? tr("Nothing has been handed in to this folder yet.")
                     : isComplete     ? tr("Hand-ins that meet every goal: %1 of %2").arg(solved).arg(mPaths.size())
                                      : tr("Checking %1 of %2…").arg(mGrades.size() + 1).arg(mPaths.size()));
}

void ClassView::showCurrent() {
    const auto row = static_cast<std::size_t>(mTable->currentRow());
    mOpen->setEnabled(mTable->selectionModel()->hasSelection());
    row < mGrades.size() ? mPupil->present(*mOriginal, mGrades[row]) : mPupil->clear();
}

void ClassView::keepComment(const QString& comment) {
    Grade& grade = mGrades.at(static_cast<std::size_t>(mTable->currentRow()));
    grade.comment = comment;
    if (const Result<void> saved = Grader::saveComment(grade.path, comment); !saved) {
        mStatus->setText(tr("The comment is not saved. %1").arg(describe(saved.error())));
    }
}

void ClassView::openCurrent() {
    if (const int row = mTable->currentRow(); row >= 0) {
        accept();
        Q_EMIT copyWanted(mPaths.at(row));
    }
}

void ClassView::exportCsv() {
    dialogs::chooseFileToSave(
        this, tr("Export the results"), tr("CSV tables (*.csv)"), tr("Results") + ".csv", [this](const QString& path) {
            if (const Result<void> saved = saveBytes(csv::fileOf(Grader::csvOf(*mOriginal, mGrades)), path)) {
                mStatus->setText(tr("Saved as “%1”.").arg(QFileInfo(path).fileName()));
            } else {
                dialogs::showProblem(this, tr("The results are not saved."), describe(saved.error()));
            }
        });
}

} // namespace mimica
