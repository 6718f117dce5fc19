#include "stage/media/svg_renderer.h"

#include <librsvg/rsvg.h>

#include <memory>

namespace mimica {

namespace {

/// Dots to the inch, as in CSS.
constexpr double resolution = 96;

/// Returns the size of an SVG's page. If the SVG states no size, the page reaches as far as its drawing.
QSizeF pageOf(RsvgHandle* picture) {
    double width = 0;
    double height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(picture, &width, &height) != 0) {
        return {width, height};
    }
    gboolean hasViewBox = FALSE;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(picture, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &box);
    if (hasViewBox == FALSE) {
        const RsvgRectangle usualPage{0, 0, 300, 150};
        rsvg_handle_get_geometry_for_layer(picture, nullptr, &usualPage, &box, nullptr, nullptr);
        return {box.x + box.width, box.y + box.height};
    }
    return {box.width, box.height};
}

} // namespace

QImage renderSvg(std::string_view bytes, QSize size, Qt::AspectRatioMode mode) {
    // Without a base URI, librsvg loads nothing but the data embedded in the picture.
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> picture(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), nullptr),
        g_object_unref);
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (!picture || image.isNull()) {
        return {};
    }
    image.fill(Qt::transparent);
    rsvg_handle_set_dpi(picture.get(), resolution);
    const QSizeF page = pageOf(picture.get());
    if (page.isEmpty()) {
        return image;
    }
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, size.width(), size.height(),
                                            static_cast<int>(image.bytesPerLine())),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()), cairo_destroy);
    const QSizeF drawn = page.scaled(size, mode);
    cairo_translate(pen.get(), (size.width() - drawn.width()) / 2, (size.height() - drawn.height()) / 2);
    cairo_scale(pen.get(), drawn.width() / page.width(), drawn.height() / page.height());
    cairo_rectangle(pen.get(), 0, 0, page.width(), page.height());
    cairo_clip(pen.get());
    const RsvgRectangle viewport{0, 0, page.width(), page.height()};
    const bool isDrawn = rsvg_handle_render_document(picture.get(), pen.get(), &viewport, nullptr) != 0;
    cairo_surface_finish(surface.get());
    return isDrawn ? image : QImage();
}

} // namespace mimica
