#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace mimica {

class FolderField;
class Workspace;

/// Asks a pupil for her name and the folder, and hands the open challenge in.
class HandInDialog : public QDialog {
    Q_OBJECT

public:
    HandInDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    Workspace& mWorkspace;
    QLineEdit* mName;
    FolderField* mFolder;
    QLabel* mProblem;
};

} // namespace mimica
