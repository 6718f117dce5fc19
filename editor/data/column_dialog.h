#pragma once

#include "asmobj/model/syntax.h"
#include "editor/data/data_table.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace mimica {

class PlotView;

/// Asks for a CSV file, and then for one of its columns, which it shows.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    /// For numbers to be kept in the project.
    static void importData(QWidget* parent, const std::function<void(const DataColumn&)>& then);
    /// For a file to follow. With only one column of numbers, it does not ask which.
    static void chooseLog(QWidget* parent, const std::function<void(const QString& path, std::size_t column)>& then);

private:
    /// `bytes` are those of the whole file; none for a log.
    ColumnDialog(QWidget* parent, DataTable table, std::optional<std::string> bytes);

    [[nodiscard]] std::size_t column() const;
    void listColumns();
    void showColumn();

    DataTable mTable;
    std::optional<std::string> mBytes;
    QComboBox* mColumns;
    QCheckBox* mRepeats;
    PlotView* mPreview;
    QLabel* mSummary;
    QLabel* mProblem;
    QPushButton* mDone;
};

} // namespace mimica
