#pragma once

#include "interpreter/state/space.h"

#include <span>

// The loops over whole arrays that every moving agent goes through. They are written so that the compiler vectorises
// them, and on x86-64 are also compiled for AVX2, which is chosen when the program starts. The results are the same.

namespace mimica::kernels {

/// Space::spotOf() for each point.
void findSpots(const Space& space, const double* xs, const double* ys, std::span<Spot> spots);
/// The first place from `first` on that has Spot::None, or else the size.
[[nodiscard]] std::size_t findNoSpot(std::span<const Spot> spots, std::size_t first);
/// Gives the quarter turns of angles in [0, 360), and tells whether all are whole.
[[nodiscard]] bool findQuarters(std::span<const double> angles, std::uint8_t* quarters);
/// Gives the number of each cell and how many lie between it and the nearest edge, and tells whether none is
/// Spot::None.
[[nodiscard]] bool findCells(const Space& space, std::span<const Spot> spots, std::uint32_t* cells,
                             std::int16_t* clearances);
/// normalAngle() for each; `results` may be the angles themselves.
void normalise(std::span<const double> angles, double* results);
/// Turns -0 into 0, and tells whether no number is undefined or beyond ±`largest`.
[[nodiscard]] bool tidy(std::span<double> numbers, double largest);

} // namespace mimica::kernels
