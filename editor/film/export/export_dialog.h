#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QRadioButton;

namespace mimica {

class FootageField;
class JobBar;
class VantageList;

/// Writes a run or the timeline as a film.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is suggested for the file.
    ExportDialog(Workspace& workspace, QString name, QWidget* parent);

    /// Where it has any track to show.
    void chooseTimeline();
    /// The suffix decides the format.
    void exportTo(const QString& path);

    /// Asks for the file.
    void accept() override;
    /// Gives up the film that is being written, or else closes.
    void reject() override;

private:
    [[nodiscard]] double steps() const;
    void showPlan();
    void say(const QString& text, const char* look);

    Workspace& mWorkspace;
    QString mName;
    FootageField* mFootage;
    QRadioButton* mTimeline;
    VantageList* mVantage;
    QComboBox* mFormat;
    QComboBox* mSize;
    QComboBox* mRate;
    QWidget* mForm;
    JobBar* mJob;
    QLabel* mRemark;
    QPushButton* mExport;
    QPushButton* mLeave;
};

} // namespace mimica
