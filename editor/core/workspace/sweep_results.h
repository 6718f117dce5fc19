#pragma once

#include "editor/core/files/csv.h"
#include "interpreter/analysis/sweep.h"
#include "stage/dashboard/plot.h"

#include <QAbstractTableModel>

namespace mimica {

/// The finished rows of a sweep, in the order of their runs.
class SweepResults : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The program of the sweep is null until the first begin().
    [[nodiscard]] const Sweep& sweep() const { return mSweep; }
    [[nodiscard]] const std::vector<Sweep::Row>& rows() const { return mRows; }
    void begin(Sweep sweep);
    void add(Sweep::Row row);

    /// The table as `mimica sweep` writes it.
    [[nodiscard]] std::string csv() const;
    /// One measure against the first varied value: each run, their mean, and one standard deviation either side. The
    /// other varied values make a line for each combination, as far as there are colours. If the sweep measures over
    /// time,
    /// the plot is against the step, and all varied values make lines.
    [[nodiscard]] Plot plot(std::size_t measure) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] Plot plotOverTime(std::size_t measure) const;

    Sweep mSweep;
    csv::Row mHeader;
    std::vector<Sweep::Row> mRows;
};

} // namespace mimica
