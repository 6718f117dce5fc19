#pragma once

#include "stage/render/stage_frame.h"

// A badge is a value that is shown on a character, as a number or as a bar.

namespace mimica {

[[nodiscard]] inline bool isBadge(const LookLink& link) {
    return link.aspect == LookLink::Aspect::Number || link.aspect == LookLink::Aspect::Bar;
}

/// Paints the badges of some characters, each given with the area that it covers in the painter's coordinates. They are
/// stacked upwards from its foot.
void paintBadges(QPainter& painter, const StageFrame& frame, std::span<const std::pair<QRectF, AgentRef>> areas);
/// Paints the badges of the characters that are within `visible`, for a camera that looks straight down.
void paintBadges(QPainter& painter, const StageFrame& frame, const Box& visible);

} // namespace mimica
