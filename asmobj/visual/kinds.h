#pragma once

#include "asmobj/visual/clause.h"

/// Every kind of condition and action. Offsets and angles are in the card's frame.
namespace mimica::kinds {

/// A character of `class` is in the area of `width` by `height` around `x`, `y`.
const Kind& area();
const Kind& key();
/// `who` faces `angle`: on screen for the actor, and in the card's frame for others.
const Kind& facing();
const Kind& shows();
const Kind& compare();
const Kind& count();
const Kind& chance();

const Kind& move();
/// In first person `who` turns by `angle`; in the world frame it turns to `angle`.
const Kind& turn();
const Kind& show();
const Kind& remove();
const Kind& create();
const Kind& change();
const Kind& end();

[[nodiscard]] std::span<const Kind* const> all();
/// Null where no kind has that name.
[[nodiscard]] const Kind* find(std::string_view name);

} // namespace mimica::kinds
