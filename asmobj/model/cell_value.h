#pragma once

#include "asmobj/support/id.h"

#include <optional>
#include <string>

namespace mimica {

/// Makes a world variable a number on every cell. The variable's starting value is that of each cell, and its value in
/// a run is the total of all cells. Both projects and ASM-OBJ give the variables of its rates by id.
struct CellValue {
    /// An amount for each step: a fixed number, unless a world variable gives it.
    struct Rate {
        double fixed = 0;
        Id variable = Id::None;

        bool operator==(const Rate&) const = default;
    };

    /// The percentage that a cell shares out among its eight neighbours.
    Rate diffusion;
    /// The percentage that a cell loses or, if it evaporates evenly, the amount.
    Rate evaporation;
    bool evaporatesEvenly = false;
    /// If set, each cell starts at random between the variable's starting value and this.
    std::optional<double> startsUpTo;
    /// Whether the stage shows it, and in which colour, as "#rrggbb".
    bool isColoured = true;
    std::string colour = "#e8590c";
    /// The amount at which the colour is full. With 0, that is the most that any cell has at the time.
    double full = 0;

    bool operator==(const CellValue&) const = default;

    /// A scent falls by 1 in each step, and is not drawn.
    [[nodiscard]] static CellValue ofScent() {
        return {.evaporation = {1}, .evaporatesEvenly = true, .isColoured = false};
    }
};

/// Cells side by side in one row of a scene, which start with one amount of a cell value. Rows and columns count from
/// 0, and cells outside the scene are ignored.
struct PaintedCells {
    Id variable = Id::None;
    int column = 0;
    int row = 0;
    int count = 1;
    double amount = 0;

    bool operator==(const PaintedCells&) const = default;
};

} // namespace mimica
