#pragma once

#include "stage/render/projector.h"
#include "stage/render/stage_frame.h"

namespace mimica {

/// Paints a frame whose camera has a tilt. The ground is a plane, on which characters lie flat, stand upright or form
/// blocks.
class PerspectiveRenderer {
public:
    /// `frame` must outlive the renderer. See Projector for `picture` and `scale`.
    PerspectiveRenderer(const StageFrame& frame, QSizeF picture, double scale);

    void paint(QPainter& painter) const;
    /// Returns where the character at a pixel stands, or else the ground at that pixel, in the camera's coordinates.
    /// Returns std::nullopt for the sky.
    [[nodiscard]] std::optional<Point> pointAt(QPointF pixel) const;

private:
    /// A flat picture of a character, placed in 3D space.
    struct Cutout {
        Facet facet;
        QPolygonF outline;
        /// The sprite's angle is 0, since the facet holds the rotation.
        Sprite sprite;
        Point foot;
    };

    void add(const StageFrame::Character& character, Stance stance);
    void addBlock(const Sprite& sprite, Point foot, const Rotation& turn);
    void addFacet(const Facet& facet, const Sprite& sprite, Point foot);
    void fill(QPainter& painter, const QPolygonF& outline, const Facet& facet, const QImage& texture) const;
    void paintGround(QPainter& painter) const;

    const StageFrame& mFrame;
    QSizeF mPicture;
    Projector mProjector;
    /// From back to front.
    std::vector<Cutout> mCutouts;
    std::vector<std::pair<QRectF, QString>> mSpeech;
    /// The characters in front of the eye, from back to front, with the areas that they cover in the picture.
    std::vector<std::pair<QRectF, AgentRef>> mAreas;
};

} // namespace mimica
