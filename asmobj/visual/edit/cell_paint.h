#pragma once

#include "asmobj/visual/project/project.h"

#include <functional>

namespace mimica::edits {

/// Gives the cells of a scene that pass a test, by their column and row, a starting amount of a cell value. Without an
/// amount, they start as the value says again.
void paintCells(Scene& scene, Id variable, const std::function<bool(int, int)>& isPainted,
                std::optional<double> amount);

/// Lets a new slider set one of a cell value's rates. The slider's variable gets the name `wanted`, if that is free.
void addRateSlider(Project& project, Id variable, CellValue::Rate CellValue::* rate, const std::string& wanted);

/// A colour for a new cell value, which no other has if there are few.
[[nodiscard]] std::string freshCellColour(const Project& project);

} // namespace mimica::edits
