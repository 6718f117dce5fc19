#include "editor/values/sheet_model.h"

#include "editor/core/tables/cell_numbers.h"
#include "editor/core/widgets/theme.h"

namespace mimica {

QString SheetModel::letterOf(qsizetype column) {
    constexpr qsizetype letters = 26;
    return (column < letters ? QString() : letterOf(column / letters - 1)) +
           QChar('A' + static_cast<int>(column % letters));
}

void SheetModel::setSheet(csv::Sheet sheet) {
    constexpr qsizetype mostShown = 1000;
    beginResetModel();
    mSheet = std::move(sheet);
    mColumns = 0;
    for (std::size_t row = 0; row < mSheet.rows.size(); ++row) {
        mColumns = std::max(mColumns, static_cast<int>(std::min(mSheet.width(row), mostShown)));
    }
    endResetModel();
}

void SheetModel::select(const csv::Selection& selection) {
    mSelection = selection;
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(mSheet.rows.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : mColumns;
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    constexpr qsizetype longestShown = 200;
    const auto row = static_cast<std::size_t>(index.row());
    const QString cell = mSheet.cell(row, index.column());
    const bool isInRows = row >= mSelection.firstRow && row <= mSelection.lastRow;
    if (role == Qt::DisplayRole) {
        return cell.left(longestShown);
    }
    if (role == Qt::BackgroundRole && isInRows && index.column() == mSelection.column) {
        return theme::colour(csv::numberIn(csv::withoutUnit(cell), mSelection.decimalSign) ? "chosen" : "warning");
    }
    return role == Qt::ForegroundRole && !isInRows ? theme::colour("hint") : QVariant();
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? letterOf(section) : QString::number(section + 1);
}

} // namespace mimica
