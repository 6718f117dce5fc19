#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;

namespace mimica {

class RowList;

/// Edits the fills of the scene that is shown: who is scattered over it, and how many, each time that it starts.
class SetUpDialog : public QDialog {
    Q_OBJECT

public:
    SetUpDialog(Workspace& workspace, QWidget* parent);

    void add(const Fill<Id>& fill);
    void accept() override;

private:
    class Row;

    [[nodiscard]] QWidget* newRow();

    Workspace& mWorkspace;
    RowList* mRows;
    QLabel* mProblem;
};

} // namespace mimica
