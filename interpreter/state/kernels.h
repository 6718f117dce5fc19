#pragma once

#include "interpreter/state/space.h"

#include <span>

// The array loops that run for every moving agent. They are written so that the compiler vectorises them. On x86-64
// they are also compiled for AVX2, which is chosen at start-up if available and gives the same results.

namespace mimica::kernels {

/// Computes Space::centredCellOf() for each point.
void findCentredCells(const Space& space, const double* xs, const double* ys, std::span<CentredCell> centredCells);
/// The first index from `first` on that holds CentredCell::None, or the size of the array if there is no such index.
[[nodiscard]] std::size_t findOffCentre(std::span<const CentredCell> centredCells, std::size_t first);
/// Converts angles in [0, 360) to quarter turns. Returns whether all of them are multiples of 90 degrees.
[[nodiscard]] bool findQuarters(std::span<const double> angles, std::uint8_t* quarters);
/// Computes each cell's number, and its clearance: how many cells lie between it and the nearest edge. Returns false if
/// any cell is CentredCell::None.
[[nodiscard]] bool findCells(const Space& space, std::span<const CentredCell> centredCells, std::uint32_t* cells,
                             std::int16_t* clearances);
/// Applies normalAngle() to each angle. `results` may point to the angles themselves.
void normaliseAngles(std::span<const double> angles, double* results);
/// Turns -0 into 0 in place. Returns false if any number is NaN or beyond ±`largest`.
[[nodiscard]] bool checkResults(std::span<double> numbers, double largest);

} // namespace mimica::kernels
