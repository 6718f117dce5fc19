#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;

namespace mimica {

class RowList;

/// Edits the shown scene's fills: which classes are scattered over it each time that it starts, and how many of each.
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
