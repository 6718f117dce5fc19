#pragma once

#include "editor/core/tables/sheet.h"

#include <QAbstractTableModel>

namespace mimica {

/// A table model of a sheet, with a spreadsheet's column letters and row numbers. The selected cells are highlighted.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Returns a spreadsheet's name for a column: "A" for column 0.
    [[nodiscard]] static QString letterOf(qsizetype column);

    [[nodiscard]] const csv::Sheet& sheet() const { return mSheet; }
    void setSheet(csv::Sheet sheet);
    void select(const csv::Selection& selection);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    csv::Sheet mSheet;
    csv::Selection mSelection;
    int mColumns = 0;
};

} // namespace mimica
