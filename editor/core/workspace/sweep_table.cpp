#include "editor/core/workspace/sweep_table.h"

#include <algorithm>

namespace mimica {

csv::Row headerOf(const Sweep& sweep) {
    csv::Row header{QString("run"), QString("seed")};
    for (const Sweep::Axis& axis : sweep.axes) {
        header.emplace_back(QString::fromStdString(axis.variable));
    }
    header.emplace_back(QString("steps"));
    std::ranges::transform(sweep.measures, std::back_inserter(header), QString::fromStdString);
    return header;
}

csv::Row cellsOf(const Sweep::Row& row) {
    // A seed can have more digits than a double holds.
    csv::Row cells{static_cast<double>(row.run), QString::number(row.seed)};
    std::ranges::transform(row.varied, std::back_inserter(cells), csv::cellOf);
    cells.emplace_back(static_cast<double>(row.steps));
    std::ranges::transform(row.measures, std::back_inserter(cells), csv::cellOf);
    return cells;
}

std::string recordsOf(const Sweep& sweep, const Sweep::Row& row) {
    std::string records;
    for (std::size_t index = 0; index < row.earlier.size(); ++index) {
        records += csv::record(cellsOf({row.run, row.seed, row.varied, index * sweep.every, row.earlier[index]}));
    }
    return records + csv::record(cellsOf(row));
}

} // namespace mimica
