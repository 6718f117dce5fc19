#pragma once

#include "asmobj/visual/edit/offers.h"

namespace mimica {

/// The offers that concern the pointer, bouncing, jumping and time. offersFor() adds them to the rest.
[[nodiscard]] std::vector<Offer> playOffersFor(const Sketch& sketch, const Surroundings& surroundings);

} // namespace mimica
