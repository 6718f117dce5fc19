#pragma once

#include "stage/render/camera.h"

#include <QImage>

namespace mimica {

/// Draws the stage at its natural size, or smaller if a side would exceed 4096 pixels. Needs a QGuiApplication.
[[nodiscard]] QImage screenshot(const Program& program, const State& state, Viewpoint viewpoint);

/// Encodes an image as the bytes of a PNG file.
[[nodiscard]] std::string pngOf(const QImage& image);

} // namespace mimica
