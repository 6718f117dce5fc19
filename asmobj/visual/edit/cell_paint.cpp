#include "asmobj/visual/edit/cell_paint.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>
#include <map>

namespace mimica::edits {

void paintCells(Scene& scene, Id variable, const std::function<bool(int, int)>& isPainted,
                std::optional<double> amount) {
    std::vector<PaintedCells> all;
    std::map<int, std::vector<PaintedCells>> oldRows;
    for (const PaintedCells& painted : *scene.paint) {
        (painted.variable == variable ? oldRows[painted.row] : all).push_back(painted);
    }
    for (int row = 0; row < scene.rows; ++row) {
        std::vector<std::optional<double>> amounts(static_cast<std::size_t>(scene.columns));
        for (const PaintedCells& old : oldRows[row]) {
            std::fill(amounts.begin() + std::min(old.column, scene.columns),
                      amounts.begin() + std::min(old.column + old.count, scene.columns), old.amount);
        }
        std::optional<double> previous;
        for (int column = 0; column < scene.columns; ++column) {
            const std::optional<double> now =
                isPainted(column, row) ? amount : amounts[static_cast<std::size_t>(column)];
            if (now && now == previous) {
                ++all.back().count;
            } else if (now) {
                all.push_back({variable, column, row, 1, *now});
            }
            previous = now;
        }
    }
    scene.paint = Shared(std::move(all));
}

void addRateSlider(Project& project, Id variable, CellValue::Rate CellValue::* rate, const std::string& wanted) {
    const Id source = project.newId();
    CellValue::Rate& changed = findById(project.variables, variable)->cells.value().*rate;
    changed.variable = source;
    // A slider at 0 would seem to do nothing.
    const double start = changed.fixed > 0 ? changed.fixed : rate == &CellValue::diffusion ? 20 : 5;
    project.variables.push_back({source, freshValueName(project, wanted), start});
    project.dashboard.gadgets.push_back(
        {.id = project.newId(), .kind = Gadget::Kind::Slider, .subjects = {source}, .high = std::max(100.0, start)});
}

std::string freshCellColour(const Project& project) {
    for (const std::string& colour :
         {CellValue().colour, std::string("#2f9e44"), std::string("#1c7ed6"), std::string("#9c36b5")}) {
        if (std::ranges::none_of(project.variables,
                                 [&](const Variable& one) { return one.cells && one.cells->colour == colour; })) {
            return colour;
        }
    }
    return CellValue().colour;
}

} // namespace mimica::edits
