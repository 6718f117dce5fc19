#pragma once

#include "stage/render/stage_frame.h"

namespace mimica {

/// Films are this shape, and so are windows while they look through cameras.
inline constexpr QSize usualFilmSize{1280, 720};

/// One picture of what several cameras see, each in its own part and shape, the later over the earlier. Of `frame`,
/// the camera does not count. It can be made on any thread.
[[nodiscard]] QImage compose(const StageFrame& frame, std::span<const Camera> cameras, QSize size);

/// The place on the stage that a pixel of that picture shows, if any.
[[nodiscard]] std::optional<Point> placeInComposition(const StageFrame& frame, std::span<const Camera> cameras,
                                                      QSize size, QPointF pixel);

} // namespace mimica
