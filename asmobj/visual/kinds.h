#pragma once

#include "asmobj/visual/clause.h"

/// Every kind of condition and action. Offsets and angles are in the card's frame.
namespace mimica::kinds {

/// A character of `class` is in the area of `width` by `height` around `x`, `y`, or in another `range`, which is then
/// only drawn there. It looks from `who`, yet `x` and `y` are from the actor, as the picture has them.
const Kind& area();
const Kind& key();
/// `who` faces `angle`: on screen for the actor, and in the card's frame for others.
const Kind& facing();
const Kind& shows();
const Kind& compare();
const Kind& count();
const Kind& chance();
const Kind& every();
const Kind& age();
const Kind& clicked();
const Kind& edge();
const Kind& received();
const Kind& smells();
const Kind& marked();
/// One of the conditions that name it in Clause::anyOf holds.
const Kind& anyOf();

const Kind& move();
/// In first person `who` turns by `angle`; in the world frame it turns to `angle`.
const Kind& turn();
const Kind& show();
const Kind& remove();
const Kind& create();
const Kind& change();
const Kind& end();
const Kind& face();
const Kind& approach();
const Kind& spread();
const Kind& follow();
const Kind& jump();
const Kind& goHome();
const Kind& become();
const Kind& say();
const Kind& play();
const Kind& tell();
const Kind& broadcast();
const Kind& goToScene();
const Kind& call();
/// Both start or stop one animated value, or else the character and all of its that wait for a signal.
const Kind& signal();
const Kind& signalAll();

[[nodiscard]] std::span<const Kind* const> all();
/// Null where no kind has that name.
[[nodiscard]] const Kind* find(std::string_view name);

} // namespace mimica::kinds
