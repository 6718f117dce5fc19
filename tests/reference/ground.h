#pragma once

#include "tests/reference/settle.h"

namespace mimica::reference {

// Cell values, pens, and the starting values of characters.

void startCells(World& world);
/// Applies the SetCell and AddToCell commands among some signals.
void changeCells(World& world, std::span<const Signal> signals);
void diffuseCells(World& world);
void spread(World& world, const std::string& name, Point source, int reach, std::uint32_t around);
void drawWithPens(World& world);

/// Works out the starting values of an agent, other than those in the slots that are `given`.
void giveStarts(World& world, AgentNumber who, const std::set<std::uint32_t>& given);

} // namespace mimica::reference
