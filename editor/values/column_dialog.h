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

/// Asks for a CSV file, and shows it as a spreadsheet does, with one column's numbers selected. The user can correct
/// every guess.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks for a column of numbers to store in the project. A column with one of `names` is preselected.
    static void importData(QWidget* parent, const QStringList& names,
                           const std::function<void(const DataColumn&)>& then);
    /// Asks for a log file to follow. If only one column can be meant, the dialog is skipped.
    static void chooseLog(QWidget* parent, const std::function<void(const LogFollower::Source&)>& then);

private:
    /// Splitting `text` by its guessed separator must succeed. For a log, only the last row matters.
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
    /// True while the dialog fills in its own fields, so that their signals are ignored.
    bool mIsGuessing = false;
};

} // namespace mimica
