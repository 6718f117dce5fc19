#pragma once

#include "editor/school/challenge/grader.h"
#include "stage/platform/job_runner.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace mimica {

class FolderField;

/// A folder of hand-ins, each checked against the teacher's original, one after another as the window stays usable.
class ClassView : public QDialog {
    Q_OBJECT

public:
    explicit ClassView(QWidget* parent);

    /// `project` must be a challenge. `path` is its file, if it has one.
    void setOriginal(ProjectPtr project, const QString& path);
    [[nodiscard]] bool hasOriginal() const { return mOriginal != nullptr; }
    /// Reads the folder anew.
    void check();
    void done(int result) override;

Q_SIGNALS:
    void copyWanted(const QString& path);

private:
    void askForOriginal();
    void showGoals();
    void checkNext();
    void addRow(Mark mark);
    void showProgress();
    void openCurrent();
    void exportCsv();

    ProjectPtr mOriginal;
    QString mOriginalPath;
    QStringList mPaths;
    /// One for each of the first paths, and for each row.
    std::vector<Mark> mMarks;
    QLabel* mTitle;
    FolderField* mFolder;
    QLabel* mGoals;
    QTableWidget* mTable;
    QLabel* mStatus;
    QPushButton* mOpen;
    QPushButton* mExport;
    JobRunner mCheck{this};
};

} // namespace mimica
