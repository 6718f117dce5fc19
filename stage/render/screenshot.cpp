#include "stage/render/screenshot.h"

#include "stage/render/lenses.h"
#include "stage/render/stage_frame.h"

#include <QBuffer>
#include <QPainter>

namespace mimica {

QImage screenshot(const Program& program, const State& state, Viewpoint viewpoint) {
    Camera camera{viewpoint, viewpoint == Viewpoint::First ? likelySubject(program, state) : 0};
    camera.follow(state);
    const StageFrame frame = StageFrame::of(program, withoutCameras(program, state), camera);
    const QRectF extent = frame.extent();
    constexpr double largestSide = 4096;
    const double scale = std::min(1.0, largestSide / std::max(extent.width(), extent.height()));
    QImage image((extent.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(frame.background.darker(130));
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-extent.topLeft());
    frame.paintGround(painter, extent, false);
    frame.paintCharacters(painter, extent);
    painter.end();
    return image;
}

std::string pngOf(const QImage& image) {
    QBuffer buffer;
    // Saving to a buffer can fail only if there was no memory for the image or the buffer.
    if (!image.save(&buffer, "png")) {
        throw std::bad_alloc();
    }
    return buffer.data().toStdString();
}

} // namespace mimica
