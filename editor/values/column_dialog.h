#pragma once

#include "asmobj/model/syntax.h"
#include "editor/core/workspace/log_follower.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTableView;

namespace mimica {

class PlotView;
class SheetModel;

/// Asks for a CSV file, and shows it as a spreadsheet does, with a column's numbers selected. All that it has guessed
/// can be changed.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    /// For numbers to be kept in the project. A column with one of `names` is selected first.
    static void importData(QWidget* parent, const QStringList& names,
                           const std::function<void(const DataColumn&)>& then);
    /// For a file to follow. Where only one column can be meant, it does not ask which.
    static void chooseLog(QWidget* parent, const std::function<void(const LogFollower::Source&)>& then);

private:
    /// `text` can be split by the separator that is guessed for it. Of a log, only the last row matters.
    ColumnDialog(QWidget* parent, std::string text, QStringList names, bool isLog);

    [[nodiscard]] QLayout* makeChoices();
    [[nodiscard]] char separator() const;
    [[nodiscard]] csv::Selection selection() const;
    [[nodiscard]] QString columnName() const;
    void split();
    void guessRows();
    void showSelection();

    std::string mText;
    QStringList mNames;
    bool mIsLog;
    SheetModel* mModel;
    QTableView* mTable;
    QComboBox* mSeparator;
    QComboBox* mDecimalSign;
    QComboBox* mColumn;
    QSpinBox* mFirstRow;
    QSpinBox* mLastRow;
    QComboBox* mGaps;
    QCheckBox* mRepeats;
    PlotView* mPreview;
    QLabel* mDoubt;
    QLabel* mSummary;
    QLabel* mProblem;
    QPushButton* mDone;
    /// While it sets its own fields.
    bool mIsGuessing = false;
};

} // namespace mimica
