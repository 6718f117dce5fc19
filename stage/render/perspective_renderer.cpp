#include "stage/render/perspective_renderer.h"

#include "stage/render/badges.h"
#include "stage/render/bubble.h"
#include "stage/render/ground_marks.h"
#include "stage/render/sprite_resolver.h"

#include <QPainter>

#include <bit>

namespace mimica {
namespace {

/// Of a crowd, only the nearest are drawn.
constexpr std::size_t mostCharacters = 5000;
constexpr std::size_t mostBubbles = 20;

Stance stanceOf(const Body& body, const Sprite& sprite) {
    if (body.stance != Stance::Automatic) {
        return body.stance;
    }
    return body.layer < 0 ? Stance::Lying : fillsItsSquare(sprite) ? Stance::Block : Stance::Standing;
}

Facet level(Point centre, Point size, const Rotation& turn, double height = 0) {
    return {{centre - turn.apply(size * 0.5), height}, {turn.apply({size.x, 0})}, {turn.apply({0, size.y})}};
}

} // namespace

PerspectiveRenderer::PerspectiveRenderer(const StageFrame& frame, QSizeF picture, double scale)
    : mFrame(frame), mPicture(picture), mProjector(frame.camera, picture, scale) {
    std::vector<StageFrame::Character> cast = frame.characters();
    const auto remoteness = [this](const StageFrame::Character& one) { return mProjector.sortDistanceOf(one.centre); };
    std::erase_if(cast, [&](const StageFrame::Character& one) {
        const Point reach = Point{1, 1} * (2 * std::max(one.sprite.size.x, one.sprite.size.y));
        const Facet column{{one.centre - Point{reach.x / 2, 0}, reach.y}, {{reach.x, 0}}, {{}, -reach.y}};
        return mProjector.outlineOf(level(one.centre, reach, {})).isEmpty() && mProjector.outlineOf(column).isEmpty();
    });
    if (cast.size() > mostCharacters) {
        std::ranges::stable_sort(cast, {}, remoteness);
        cast.resize(mostCharacters);
    }
    SpriteResolver resolver(*frame.program, frame.state, frame.camera, frame.modifiers);
    std::map<std::uint32_t, Stance> stances;
    std::vector<StageFrame::Character> upright;
    for (const StageFrame::Character& one : cast) {
        if (!stances.contains(one.classIndex)) {
            stances[one.classIndex] = stanceOf(frame.program->classes[one.classIndex].body, one.sprite);
        }
        stances[one.classIndex] == Stance::Lying ? add(one, Stance::Lying) : upright.push_back(one);
    }
    std::ranges::stable_sort(upright, std::greater(), remoteness);
    for (StageFrame::Character& one : upright) {
        if (stances[one.classIndex] == Stance::Standing) {
            one.sprite = resolver.standingSpriteOf({one.classIndex, one.row});
        }
        add(one, stances[one.classIndex]);
    }
}

void PerspectiveRenderer::add(const StageFrame::Character& character, Stance stance) {
    Sprite sprite = character.sprite;
    const Rotation turn(std::exchange(sprite.angle, 0));
    const Point size = sprite.size;
    const Point3 middle{character.centre, size.y / 2 * mProjector.up().height};
    // A character that the eye is inside would fill the picture, so it is left out unless it lies flat.
    const bool holdsEye = mFrame.camera.tilt->isPerspective &&
                          mProjector.sortDistanceOf(character.centre) < size.x / 2 &&
                          mFrame.camera.tilt->height < size.y;
    if (stance == Stance::Lying) {
        addFacet(level(character.centre, size, turn), sprite, character.centre);
    } else if (!holdsEye && stance == Stance::Block) {
        addBlock(sprite, character.centre, turn);
    } else if (!holdsEye) {
        const auto inPicture = [&](Point way) { return Point3{{way.x, 0}} + mProjector.up() * -way.y; };
        addFacet({middle + inPicture(turn.apply(size * -0.5)), inPicture(turn.apply({size.x, 0})),
                  inPicture(turn.apply({0, size.y}))},
                 sprite, character.centre);
    }
    const AgentRef agent{character.classIndex, character.row};
    if (isHidden(*mFrame.program, mFrame.state, agent) ||
        (mFrame.camera.tilt->isPerspective && mProjector.depthOf(middle) <= 1)) {
        return;
    }
    QRectF area({}, QSizeF(size.x, size.y) * mProjector.scaleAt(middle));
    area.moveCenter(mProjector.project(middle));
    mAreas.emplace_back(area, agent);
    if (const auto said = mFrame.state.speech.find(character.id);
        said != mFrame.state.speech.end() && mSpeech.size() < mostBubbles) {
        mSpeech.emplace_back(area, QString::fromStdString(said->second.text));
    }
}

void PerspectiveRenderer::addBlock(const Sprite& sprite, Point foot, const Rotation& turn) {
    const Point half = sprite.size * 0.5;
    const double height = std::min(sprite.size.x, sprite.size.y);
    for (const auto& [outward, shade] : {std::pair(Point{0, 1}, 35), std::pair(Point{0, -1}, 35),
                                         std::pair(Point{1, 0}, 80), std::pair(Point{-1, 0}, 80)}) {
        const Point wall = foot + turn.apply({outward.x * half.x, outward.y * half.y});
        const Point across = turn.apply({outward.y * half.x, -outward.x * half.y});
        if (mProjector.faces(wall, turn.apply(outward))) {
            Sprite shaded = sprite;
            shaded.tint = qAlpha(sprite.tint) == 0 ? qRgba(0, 0, 0, shade) : sprite.tint;
            addFacet({{wall - across, height}, {across * 2}, {{}, -height}}, shaded, foot);
        }
    }
    if (!mFrame.camera.tilt->isPerspective || mFrame.camera.tilt->height > height) {
        addFacet(level(foot, sprite.size, turn, height), sprite, foot);
    }
}

void PerspectiveRenderer::addFacet(const Facet& facet, const Sprite& sprite, Point foot) {
    if (QPolygonF outline = mProjector.outlineOf(facet);
        !outline.isEmpty() && sprite.opacity > 0 && sprite.size.x > 0) {
        mCutouts.push_back({facet, std::move(outline), sprite, foot});
    }
}

void PerspectiveRenderer::fill(QPainter& painter, const QPolygonF& outline, const Facet& facet,
                               const QImage& texture) const {
    QBrush brush(texture);
    brush.setTransform(mProjector.mappingOf(facet, texture.size()));
    painter.setBrush(brush);
    painter.drawPolygon(outline);
}

void PerspectiveRenderer::paintGround(QPainter& painter) const {
    const QColor& colour = mFrame.background;
    const bool isDay = colour.lightness() > 100;
    const double horizon = std::max(0.0, mProjector.horizon());
    painter.fillRect(QRectF({}, mPicture), mFrame.surroundColour());
    QLinearGradient sky(0, horizon - mPicture.height() / 2, 0, horizon);
    sky.setColorAt(0, isDay ? QColor(0x7c, 0xc0, 0xf2) : colour.darker(170));
    sky.setColorAt(1, isDay ? QColor(0xe6, 0xf4, 0xfc) : colour.lighter(230));
    painter.fillRect(QRectF(0, 0, mPicture.width(), horizon), sky);

    const Camera& camera = mFrame.camera;
    const Rotation turn(-camera.rotation);
    const auto onGround = [&](const Box& box) {
        return level(turn.apply(box.centre() - camera.position), box.size(), turn);
    };
    const Box& ground = mFrame.ground;
    const QPolygonF outline = mProjector.outlineOf(
        onGround(mFrame.space.edges == Edges::Wrap ? Box::around(camera.position, ground.size()) : ground));
    const Point cell = Point{1, 1} * mFrame.space.grid;
    if (mFrame.backdrop.picture == nullptr) {
        // A chequered ground gives a sense of distance, and shows when the camera moves.
        constexpr int side = 32;
        QImage squares(2 * side, 2 * side, QImage::Format_RGB32);
        squares.fill(colour);
        for (const int corner : {0, side}) {
            QPainter(&squares).fillRect(corner, corner, side, side, isDay ? colour.darker(104) : colour.lighter(125));
        }
        fill(painter, outline, onGround({{}, cell * 2}), squares);
    } else {
        const Box tile = mFrame.backdrop.tiled ? Box{{}, cell} : mFrame.space.bounds();
        constexpr double detail = 3;
        fill(painter, outline, onGround(tile), mFrame.backdrop.brush(toQt(tile).size(), detail).textureImage());
    }
    if (hasGroundMarks(mFrame)) {
        const QRectF area = toQt(ground);
        QImage marks(area.size().scaled(1024, 1024, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
        marks.fill(Qt::transparent);
        QPainter marker(&marks);
        marker.scale(marks.width() / area.width(), marks.height() / area.height());
        marker.translate(-area.topLeft());
        paintGroundMarks(marker, mFrame, area);
        marker.end();
        fill(painter, outline, onGround(ground), marks);
    }
}

void PerspectiveRenderer::paint(QPainter& painter) const {
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintGround(painter);
    for (const Cutout& cutout : mCutouts) {
        // Textures come in powers of two, so that a few cached sizes of each picture serve every distance.
        const double side = std::max(cutout.sprite.size.x, cutout.sprite.size.y);
        const double seen = side * mProjector.scaleAt({cutout.foot}) * painter.device()->devicePixelRatioF();
        const unsigned pixels =
            std::bit_ceil(static_cast<unsigned>(cutout.sprite.lettering ? std::clamp(seen * 1.5, 8.0, largestBitmapSide)
                                                                        : std::clamp(seen * 0.75, 8.0, 512.0)));
        fill(painter, cutout.outline, cutout.facet, bitmapOf(cutout.sprite, pixels / side));
    }
    paintBadges(painter, mFrame, mAreas);
    for (const auto& [speaker, text] : mSpeech) {
        if (QRectF({}, mPicture).intersects(speaker)) {
            paintBubble(painter, speaker, text);
        }
    }
}

std::optional<Point> PerspectiveRenderer::pointAt(QPointF pixel) const {
    const auto hit = std::find_if(mCutouts.rbegin(), mCutouts.rend(), [pixel](const Cutout& one) {
        return one.outline.containsPoint(pixel, Qt::OddEvenFill);
    });
    return hit == mCutouts.rend() ? mProjector.groundAt(pixel) : hit->foot;
}

} // namespace mimica
