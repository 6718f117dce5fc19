#include "editor/data/column_dialog.h"

#include "asmobj/model/limits.h"
#include "editor/data/log_follower.h"
#include "editor/document/files.h"
#include "editor/text/problems.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "stage/dashboard/plot_view.h"
#include "stage/value_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace mimica {
namespace {

void refuse(QWidget* parent, const QString& path, const Diagnostic& cause) {
    dialogs::showProblem(parent, ColumnDialog::tr("“%1” cannot be used.").arg(QFileInfo(path).fileName()),
                         describe(cause));
}

QString filter() {
    return ColumnDialog::tr("Tables (*.csv *.tsv *.txt *.log);;All files (*)");
}

} // namespace

void ColumnDialog::importData(QWidget* parent, const std::function<void(const DataColumn&)>& then) {
    dialogs::chooseFileToOpen(parent, tr("Numbers from a file"), filter(), [parent, then](const QString& path) {
        Result<std::string> bytes = readBytes(path);
        Result<DataTable> table = bytes.and_then([](const std::string& all) { return DataTable::read(all); });
        if (!table) {
            refuse(parent, path, table.error());
            return;
        }
        auto* dialog = new ColumnDialog(parent, std::move(*table), std::move(*bytes));
        connect(dialog, &QDialog::accepted, parent, [dialog, then] {
            DataTable::Column chosen = dialog->mTable.columns[dialog->column()];
            chosen.name.removeIf([](QChar letter) { return !letter.isPrint(); });
            then({chosen.name.left(limits::nameLength).toStdString(), Shared(std::move(*chosen.numbers)),
                  dialog->mRepeats->isChecked()});
        });
        dialog->open();
    });
}

void ColumnDialog::chooseLog(QWidget* parent, const std::function<void(const QString&, std::size_t)>& then) {
    dialogs::chooseFileToOpen(parent, tr("Follow a file"), filter(), [parent, then](const QString& path) {
        Result<DataTable> table = LogFollower::glance(path);
        if (!table) {
            refuse(parent, path, table.error());
        } else if (std::ranges::count(table->columns, true, &DataTable::Column::isNumeric) == 1) {
            then(path, table->likeliest());
        } else {
            auto* dialog = new ColumnDialog(parent, std::move(*table), std::nullopt);
            connect(dialog, &QDialog::accepted, parent, [dialog, then, path] { then(path, dialog->column()); });
            dialog->open();
        }
    });
}

ColumnDialog::ColumnDialog(QWidget* parent, DataTable table, std::optional<std::string> bytes)
    : QDialog(parent), mTable(std::move(table)), mBytes(std::move(bytes)), mColumns(new QComboBox),
      mRepeats(new QCheckBox(tr("After the last row, begin again"))), mPreview(new PlotView),
      mSummary(controls::paragraph({}, "hint")), mProblem(controls::paragraph({}, "problem")),
      mDone(controls::confirm(*this, "done", tr("Use this column"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(mBytes ? tr("Numbers from a file") : tr("Follow a file"));
    setMinimumWidth(520);
    mColumns->setAccessibleName(tr("Column"));
    mColumns->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mPreview->setFixedHeight(220);
    auto* names = new QCheckBox(tr("The first row holds the names of the columns"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Which column?"), "heading"));
    for (QWidget* part : std::initializer_list<QWidget*>{mColumns, mPreview, mSummary, names, mRepeats}) {
        layout->addWidget(part);
    }
    layout->addLayout(controls::closingRow(*this, mDone, mProblem));
    mPreview->setVisible(mBytes.has_value());
    mRepeats->setVisible(mBytes.has_value());
    names->setVisible(mBytes && !mTable.hasNames);
    connect(mColumns, &QComboBox::currentIndexChanged, this, &ColumnDialog::showColumn);
    connect(names, &QCheckBox::toggled, this, [this](bool has) {
        mTable = DataTable::read(*mBytes, has).value_or(mTable);
        listColumns();
    });
    listColumns();
}

std::size_t ColumnDialog::column() const {
    return static_cast<std::size_t>(mColumns->currentIndex());
}

void ColumnDialog::listColumns() {
    const QSignalBlocker quiet(mColumns);
    mColumns->clear();
    for (const DataTable::Column& one : mTable.columns) {
        mColumns->addItem(one.name.isEmpty() ? tr("Column %1").arg(mColumns->count() + 1) : one.name);
    }
    mColumns->setCurrentIndex(static_cast<int>(mTable.likeliest()));
    showColumn();
}

void ColumnDialog::showColumn() {
    const DataTable::Column& chosen = mTable.columns[column()];
    if (!mBytes) {
        mSummary->setText(chosen.last ? tr("Its last number is %1.").arg(numberText(*chosen.last, 7))
                                      : tr("Its last row has no number."));
        return;
    }
    const std::vector<double> numbers = chosen.numbers.value_or(std::vector<double>());
    mPreview->present(
        {true,
         false,
         tr("step"),
         mColumns->currentText(),
         {{Plot::Style::Curve, plotColours().front(), {}, thinned(0, numbers.size(), [&](std::size_t row) {
               return numbers[row];
           })}}});
    mSummary->setText(numbers.empty() ? QString()
                                      : tr("Rows: %1, one for each step. The first is %2, and the last is %3.")
                                            .arg(QString::number(numbers.size()), numberText(numbers.front(), 7),
                                                 numberText(numbers.back(), 7)));
    mProblem->setText(chosen.numbers ? QString() : describe(chosen.numbers.error()));
    mDone->setEnabled(chosen.numbers.has_value());
}

} // namespace mimica
