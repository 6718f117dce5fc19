#pragma once

#include "stage/render/eye.h"
#include "stage/render/stage_frame.h"

namespace mimica {

/// A frame whose camera has a tilt: the ground as a plane, with characters that lie, stand or are blocks on it.
class PerspectiveRenderer {
public:
    /// `frame` must outlive it. For the rest, see Eye.
    PerspectiveRenderer(const StageFrame& frame, QSizeF picture, double scale);

    void paint(QPainter& painter) const;
    /// In the camera's coordinates: where the character at a pixel stands, or else the ground there.
    [[nodiscard]] std::optional<Point> pointAt(QPointF pixel) const;

private:
    /// A picture of a character, in space.
    struct Cutout {
        Facet facet;
        QPolygonF outline;
        /// Not turned.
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
    Eye mEye;
    /// From back to front.
    std::vector<Cutout> mCutouts;
    std::vector<std::pair<QPointF, QString>> mSpeech;
};

} // namespace mimica
