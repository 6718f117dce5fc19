#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;

namespace mimica {

class RowList;

/// Edits the links that make characters show a value by their size, rotation, opacity or tint.
class LooksDialog : public QDialog {
    Q_OBJECT

public:
    LooksDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

private:
    class Row;

    [[nodiscard]] QWidget* newRow();

    Workspace& mWorkspace;
    RowList* mRows;
    QLabel* mProblem;
};

} // namespace mimica
