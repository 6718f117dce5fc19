#pragma once

#include "stage/render/camera.h"

#include <QImage>

namespace mimica {

/// The stage at one pixel a pixel, or smaller where a side would pass 4096. Needs a QGuiApplication.
[[nodiscard]] QImage screenshot(const Program& program, const State& state, Viewpoint viewpoint);

/// The bytes of a PNG file.
[[nodiscard]] std::string pngOf(const QImage& image);

} // namespace mimica
