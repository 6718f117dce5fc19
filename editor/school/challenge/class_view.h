#pragma once

#include "editor/school/challenge/grader.h"
#include "stage/platform/job_runner.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace mimica {

class FolderField;
class PupilPane;

/// The teacher's table of a folder of hand-ins. Each is checked against the original in the background, one after
/// another, so the window stays usable.
class ClassView : public QDialog {
    Q_OBJECT

public:
    explicit ClassView(QWidget* parent);

    /// `project` must be a challenge. `path` is its file, if it has one.
    void setOriginal(ProjectPtr project, const QString& path);
    [[nodiscard]] bool hasOriginal() const { return mOriginal != nullptr; }
    /// Reads the folder again, and checks every hand-in in it.
    void check();
    void done(int result) override;

Q_SIGNALS:
    void copyWanted(const QString& path);

private:
    void askForOriginal();
    void showGoals();
    void checkNext();
    void addRow(Grade grade);
    void showProgress();
    void showCurrent();
    void keepComment(const QString& comment);
    void openCurrent();
    void exportCsv();

    ProjectPtr mOriginal;
    QString mOriginalPath;
    QStringList mPaths;
    /// The grades so far, in the order of mPaths and of the table's rows.
    std::vector<Grade> mGrades;
    QLabel* mTitle;
    FolderField* mFolder;
    QLabel* mGoals;
    QTableWidget* mTable;
    PupilPane* mPupil;
    QLabel* mStatus;
    QPushButton* mOpen;
    QPushButton* mExport;
    JobRunner mCheck{this};
};

} // namespace mimica
