#pragma once

#include "stage/render/stage_frame.h"

namespace mimica {

/// The default size of a film. Windows use the same aspect ratio while they look through cameras.
inline constexpr QSize usualFilmSize{1280, 720};

/// Draws what several cameras see into one picture. Each camera fills its own viewport and shape, and later cameras
/// cover earlier ones. The frame's own camera is ignored. This may be called on any thread.
[[nodiscard]] QImage compose(const StageFrame& frame, std::span<const Camera> cameras, QSize size);

/// Returns the place on the stage that a pixel of compose()'s picture shows, if any.
[[nodiscard]] std::optional<Point> placeInComposition(const StageFrame& frame, std::span<const Camera> cameras,
                                                      QSize size, QPointF pixel);

} // namespace mimica
