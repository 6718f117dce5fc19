#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QRadioButton;

namespace mimica {

class FootageField;
class JobBar;
class CameraList;

/// Writes a run or the timeline as a film.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is suggested for the file.
    ExportDialog(Workspace& workspace, QString name, QWidget* parent);

    /// Selects the timeline as the film's source, if it has any shown track.
    void chooseTimeline();
    /// Starts writing the film. The suffix of `path` decides the format.
    void exportTo(const QString& path);

    /// Asks for a file name, and then exports.
    void accept() override;
    /// Cancels the export if one is running, and otherwise closes the dialog.
    void reject() override;

private:
    [[nodiscard]] double steps() const;
    void showPlan();
    void say(const QString& text, const char* look);

    Workspace& mWorkspace;
    QString mName;
    FootageField* mFootage;
    QRadioButton* mTimeline;
    CameraList* mCameraChoice;
    QComboBox* mFormat;
    QComboBox* mSize;
    QComboBox* mRate;
    QCheckBox* mDashboard;
    QWidget* mForm;
    JobBar* mJob;
    QLabel* mRemark;
    QPushButton* mExport;
    QPushButton* mLeave;
};

} // namespace mimica
