#include "editor/values/column_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/files/text_file.h"
#include "editor/core/tables/table_guess.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/values/sheet_model.h"
#include "stage/dashboard/plot_view.h"
#include "stage/render/value_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QTableView>

namespace mimica {

namespace {

QString filter() {
    return ColumnDialog::tr("Tables (*.csv *.tsv *.txt *.log);;All files (*)");
}

/// Splits a file's text by its guessed separator. If that fails, shows a message and returns std::nullopt.
std::optional<csv::Sheet> sheetOrMessage(QWidget* parent, const QString& path, const Result<std::string>& text,
                                         const QStringList& names) {
    Result<csv::Sheet> sheet = text.and_then(
        [&](const std::string& all) { return csv::Sheet::split(all, csv::guessSeparator(all, names).choice); });
    if (!sheet) {
        dialogs::showProblem(parent, ColumnDialog::tr("“%1” cannot be used.").arg(QFileInfo(path).fileName()),
                             describe(sheet.error()));
        return std::nullopt;
    }
    return std::move(*sheet);
}

/// Turns a doubt into advice on what to check in the dialog. The command line's message says what to change in the file
/// instead.
QString adviceOn(const std::optional<Diagnostic>& doubt) {
    const auto about = [&](const QString& advice) {
        return advice.arg(QString::fromStdString(doubt->arguments.at(0)),
                          QString::fromStdString(doubt->arguments.at(1)));
    };
    switch (doubt ? doubt->problem : Problem::NoNumbers) {
    case Problem::AmbiguousComma:
        return about(ColumnDialog::tr("Check the separator: “%2” in row %1 could be one number or two."));
    case Problem::AmbiguousNumber:
        return about(ColumnDialog::tr("Check the decimal sign: “%2” in row %1 could have decimals or thousands."));
    case Problem::NameOrNumber:
        return about(ColumnDialog::tr("Check the first row: “%2” in row %1 was taken for a name."));
    case Problem::SummaryRow:
        return about(
            ColumnDialog::tr("Check the last row: row %1, “%2”, seems to sum up the others, so it is left out."));
    case Problem::UnevenRow:
        return describe(*doubt);
    default:
        return {};
    }
}

} // namespace

void ColumnDialog::importData(QWidget* parent, const QStringList& names,
                              const std::function<void(const DataColumn&)>& then) {
    dialogs::chooseFileToOpen(parent, tr("Numbers from a file"), filter(), [parent, names, then](const QString& path) {
        const Result<std::string> text = readText(path);
        if (!sheetOrMessage(parent, path, text, names)) {
            return;
        }
        auto* dialog = new ColumnDialog(parent, *text, names, false);
        connect(dialog, &QDialog::accepted, parent, [dialog, then] {
            QString name = dialog->columnName();
            name.removeIf([](QChar letter) { return !letter.isPrint(); });
            then({name.left(limits::nameLength).toStdString(),
                  Shared(csv::columnOf(dialog->mModel->sheet(), dialog->selection()).value().numbers),
                  dialog->mRepeats->isChecked()});
        });
        dialog->open();
    });
}

void ColumnDialog::chooseLog(QWidget* parent, const std::function<void(const LogFollower::Source&)>& then) {
    dialogs::chooseFileToOpen(parent, tr("Follow a file"), filter(), [parent, then](const QString& path) {
        const Result<std::string> text = LogFollower::glance(path);
        const std::optional<csv::Sheet> sheet = sheetOrMessage(parent, path, text, {});
        if (!sheet) {
            return;
        }
        const csv::TableGuess table(*sheet, {});
        const csv::Guess<qsizetype> column = table.column();
        const csv::Guess<csv::Selection> rows = table.selectionOf(column.choice);
        if (!csv::guessSeparator(*text, {}).doubt && !column.doubt && !rows.doubt) {
            then({path, sheet->separator, column.choice, rows.choice.decimalSign});
            return;
        }
        auto* dialog = new ColumnDialog(parent, *text, {}, true);
        connect(dialog, &QDialog::accepted, parent, [dialog, then, path] {
            then({path, dialog->separator(), dialog->selection().column, dialog->selection().decimalSign});
        });
        dialog->open();
    });
}

ColumnDialog::ColumnDialog(QWidget* parent, std::string text, QStringList names, bool isLog)
    : QDialog(parent), mText(std::move(text)), mNames(std::move(names)), mIsLog(isLog), mModel(new SheetModel(this)),
      mTable(new QTableView), mSeparator(new QComboBox), mDecimalSign(new QComboBox), mColumn(new QComboBox),
      mFirstRow(new WholeNumberBox), mLastRow(new WholeNumberBox), mGaps(new QComboBox),
      mRepeats(new QCheckBox(tr("After the last row, begin again"))), mPreview(new PlotView),
      mDoubt(controls::paragraph({}, "warning")), mSummary(controls::paragraph({}, "hint")),
      mProblem(controls::paragraph({}, "problem")), mDone(controls::confirm(*this, "done", tr("Use this column"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(isLog ? tr("Follow a file") : tr("Numbers from a file"));
    mTable->setAccessibleName(tr("The file"));
    mTable->setModel(mModel);
    mTable->setSelectionMode(QAbstractItemView::NoSelection);
    mTable->setTabKeyNavigation(false);
    mTable->setWordWrap(false);
    mTable->verticalHeader()->setDefaultSectionSize(24);
    mTable->verticalHeader()->setVisible(!isLog);
    mTable->horizontalHeader()->setDefaultSectionSize(120);
    mPreview->setFixedHeight(170);

    auto* layout = new QGridLayout(this);
    layout->addWidget(controls::label(tr("Which column? Click it."), "heading"), 0, 0, 1, 2);
    layout->addWidget(mTable, 1, 0);
    layout->addLayout(makeChoices(), 1, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{mDoubt, mPreview, mSummary}) {
        layout->addWidget(part, layout->rowCount(), 0, 1, 2);
    }
    layout->addLayout(controls::closingRow(*this, mDone, mProblem), layout->rowCount(), 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    mPreview->setVisible(!isLog);
    resize(QSize(860, isLog ? 420 : 620).boundedTo(screen()->availableSize()));

    const char guessed = csv::guessSeparator(mText, mNames).choice;
    if (mSeparator->findData(int{guessed}) < 0) {
        mSeparator->addItem(QChar::fromLatin1(guessed), int{guessed});
    }
    mSeparator->setCurrentIndex(mSeparator->findData(int{guessed}));
    connect(mSeparator, &QComboBox::currentIndexChanged, this, &ColumnDialog::split);
    connect(mColumn, &QComboBox::currentIndexChanged, this, &ColumnDialog::guessRows);
    connect(mTable, &QTableView::clicked, this,
            [this](const QModelIndex& cell) { mColumn->setCurrentIndex(cell.column()); });
    connect(mTable->horizontalHeader(), &QHeaderView::sectionClicked, mColumn, &QComboBox::setCurrentIndex);
    for (QComboBox* list : {mDecimalSign, mGaps}) {
        connect(list, &QComboBox::currentIndexChanged, this, &ColumnDialog::showSelection);
    }
    for (QSpinBox* box : {mFirstRow, mLastRow}) {
        connect(box, &QSpinBox::valueChanged, this, &ColumnDialog::showSelection);
    }
    split();
}

QLayout* ColumnDialog::makeChoices() {
    for (const auto& [name, sign] :
         {std::pair(tr("Comma"), ','), std::pair(tr("Semicolon"), ';'), std::pair(tr("Tab"), '\t'),
          std::pair(QString("|"), '|'), std::pair(tr("Space"), ' '),
          std::pair(tr("None: one column"), csv::noSeparator)}) {
        mSeparator->addItem(name, int{sign});
    }
    mDecimalSign->addItems({tr("Point, as in 2.5"), tr("Comma, as in 2,5")});
    mGaps->addItems({tr("Hold the last value"), tr("Skip the row")});
    mColumn->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* grid = new QGridLayout;
    const auto add = [&](const QString& name, QWidget* field, bool isForLogs) {
        QLabel* label = controls::label(name);
        field->setAccessibleName(name);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
        if (mIsLog && !isForLogs) {
            label->hide();
            field->hide();
        }
    };
    add(tr("Column"), mColumn, true);
    add(tr("First row"), mFirstRow, false);
    add(tr("Last row"), mLastRow, false);
    add(tr("At a gap"), mGaps, false);
    add(tr("Separator"), mSeparator, true);
    add(tr("Decimal sign"), mDecimalSign, true);
    grid->addWidget(mRepeats, grid->rowCount(), 0, 1, 2);
    grid->setRowStretch(grid->rowCount(), 1);
    if (mIsLog) {
        mRepeats->hide();
    }
    return grid;
}

char ColumnDialog::separator() const {
    return static_cast<char>(mSeparator->currentData().toInt());
}

csv::Selection ColumnDialog::selection() const {
    const std::size_t end = mModel->sheet().rows.size() - 1;
    return {.firstRow = mIsLog ? end : static_cast<std::size_t>(mFirstRow->value() - 1),
            .lastRow = mIsLog ? end : static_cast<std::size_t>(mLastRow->value() - 1),
            .column = mColumn->currentIndex(),
            .decimalSign = mDecimalSign->currentIndex() == 0 ? u'.' : u',',
            .gaps = static_cast<csv::Selection::Gaps>(mGaps->currentIndex())};
}

QString ColumnDialog::columnName() const {
    // If the guess found no name, as when the names are numbers, the cell above the first selected row is used.
    const csv::Selection chosen = selection();
    const QString known = mColumn->currentData().toString();
    return !known.isEmpty() || chosen.firstRow == 0
               ? known
               : mModel->sheet().cell(chosen.firstRow - 1, chosen.column).simplified();
}

void ColumnDialog::split() {
    Result<csv::Sheet> sheet = csv::Sheet::split(mText, separator());
    if (!sheet) {
        const QSignalBlocker quiet(mSeparator);
        mSeparator->setCurrentIndex(mSeparator->findData(int{mModel->sheet().separator}));
        mProblem->setText(describe(sheet.error()));
        return;
    }
    mModel->setSheet(std::move(*sheet));
    const csv::TableGuess table(mModel->sheet(), mNames);
    {
        const QSignalBlocker quiet(mColumn);
        mColumn->clear();
        for (int column = 0; column < mModel->columnCount(); ++column) {
            const QString name = table.nameOf(column);
            mColumn->addItem(name.isEmpty() ? tr("Column %1").arg(SheetModel::letterOf(column)) : name, name);
        }
        mColumn->setCurrentIndex(std::min(static_cast<int>(table.column().choice), mColumn->count() - 1));
    }
    guessRows();
}

void ColumnDialog::guessRows() {
    const auto guess = csv::TableGuess(mModel->sheet(), mNames).selectionOf(mColumn->currentIndex());
    {
        const QScopedValueRollback guessing(mIsGuessing, true);
        mFirstRow->setRange(1, mModel->rowCount());
        mLastRow->setRange(1, mModel->rowCount());
        mFirstRow->setValue(static_cast<int>(guess.choice.firstRow) + 1);
        mLastRow->setValue(static_cast<int>(guess.choice.lastRow) + 1);
        mDecimalSign->setCurrentIndex(guess.choice.decimalSign == u'.' ? 0 : 1);
    }
    const std::optional<Diagnostic> ofSeparator = csv::guessSeparator(mText, mNames).doubt;
    mDoubt->setText(adviceOn(ofSeparator ? ofSeparator : guess.doubt));
    mDoubt->setVisible(!mDoubt->text().isEmpty());
    showSelection();
}

void ColumnDialog::showSelection() {
    if (mIsGuessing) {
        return;
    }
    mModel->select(selection());
    const Result<csv::Column> column = csv::columnOf(mModel->sheet(), selection());
    const std::vector<double> numbers = column.value_or(csv::Column()).numbers;
    if (mIsLog) {
        mTable->scrollToBottom();
        mSummary->setText(column ? tr("Its last number is %1.").arg(numberText(numbers.back(), 7))
                                 : tr("Its last row has no number."));
        return;
    }
    const auto numberAt = [&numbers](std::size_t row) { return numbers[row]; };
    mPreview->present({true,
                       false,
                       tr("step"),
                       columnName(),
                       {{Plot::Style::Curve, plotColours().front(), {}, downsampled(0, numbers.size(), numberAt)}}});
    QString summary;
    if (column) {
        summary =
            tr("Rows: %1, one for each step. The first is %2, and the last is %3.")
                .arg(QString::number(numbers.size()), numberText(numbers.front(), 7), numberText(numbers.back(), 7)) +
            (column->gaps > 0 ? " " + tr("Gaps: %1.").arg(column->gaps) : QString());
    }
    mSummary->setText(summary);
    mProblem->setText(column ? QString() : describe(column.error()));
    mDone->setEnabled(column.has_value());
}

} // namespace mimica
