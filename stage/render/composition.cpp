#include "stage/render/composition.h"

#include "stage/render/lenses.h"
#include "stage/render/perspective_renderer.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace mimica {
namespace {

/// Speech and borders are sized for a picture of this height, and grow with a larger one.
constexpr double plainHeight = 400;

QPainterPath outlineOf(Lens::Shape shape, const QRectF& area) {
    QPainterPath path;
    if (shape == Lens::Shape::Rectangle) {
        path.addRect(area);
        return path;
    }
    if (shape == Lens::Shape::Circle) {
        path.addEllipse(QPointF(), 1, 1);
    } else if (shape == Lens::Shape::Heart) {
        path.moveTo(0, 1);
        path.cubicTo(-1.9, -0.3, -0.6, -1.45, 0, -0.5);
        path.cubicTo(0.6, -1.45, 1.9, -0.3, 0, 1);
    } else {
        const int corners = shape == Lens::Shape::Star ? 10 : 4;
        QPolygonF polygon;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            polygon << QPointF(std::sin(angle), -std::cos(angle)) *
                           (shape == Lens::Shape::Star && corner % 2 == 1 ? 0.55 : 1);
        }
        path.addPolygon(polygon);
    }
    path.closeSubpath();
    const double radius = std::min(area.width(), area.height()) / 2;
    return QTransform::fromTranslate(area.center().x(), area.center().y()).scale(radius, radius).map(path);
}

/// What one camera sees, in its part of the picture.
class Shot {
public:
    Shot(const StageFrame& whole, Camera camera, QSize picture)
        : mArea(QTransform::fromScale(picture.width(), picture.height()).mapRect(toQt(camera.viewport)).toRect()),
          mOutline(outlineOf(camera.shape, mArea)), mRatio(std::max(1.0, picture.height() / plainHeight)),
          mSize(QSizeF(mArea.size()) / mRatio) {
        const QSizeF field = camera.fieldIn(whole.ground, whole.space.grid);
        mScale = std::min(mSize.width() / field.width(), mSize.height() / field.height());
        State state = withoutCameras(*whole.program, whole.state);
        if (camera.zoom && camera.host == 0 && state.space.edges == Edges::Wrap) {
            // A wrapping scene repeats only for a camera that follows a character.
            state.space.edges = Edges::Block;
        }
        if (camera.zoom && !camera.tilt && camera.rotation == 0 && camera.subject == 0 &&
            state.space.edges != Edges::Wrap && state.space.edges != Edges::Open) {
            camera.position = {within(camera.position.x, whole.ground.high.x, mSize.width()),
                               within(camera.position.y, whole.ground.high.y, mSize.height())};
        }
        mFrame = StageFrame::of(*whole.program, state, camera, whole.modifiers);
        mSeen = QRectF({}, mSize / mScale);
        mSeen.moveCenter(mFrame.extent().center());
    }

    [[nodiscard]] bool covers(QPointF pixel) const { return mFrame.camera.opacity >= 0.5 && mOutline.contains(pixel); }

    [[nodiscard]] std::optional<Point> placeAt(QPointF pixel) const {
        const QPointF own = (pixel - mArea.topLeft()) / mRatio;
        const std::optional<Point> seen = mFrame.camera.tilt ? PerspectiveRenderer(mFrame, mSize, mScale).pointAt(own)
                                                             : fromQt(mSeen.topLeft() + own / mScale);
        return seen ? std::optional(mFrame.camera.fromView(*seen, mFrame.space)) : std::nullopt;
    }

    void paintOn(QPainter& painter) const {
        QBrush brush(image());
        brush.setTransform(QTransform::fromTranslate(mArea.left(), mArea.top()));
        const bool isWhole = mArea == painter.window() && mFrame.camera.shape == Lens::Shape::Rectangle;
        painter.setOpacity(mFrame.camera.opacity);
        painter.setRenderHint(QPainter::Antialiasing, !isWhole);
        painter.setPen(isWhole ? QPen(Qt::NoPen) : QPen(Qt::white, 2 * mRatio));
        painter.setBrush(brush);
        painter.drawPath(mOutline);
    }

private:
    /// Moves the centre of the view along one axis so that the picture stays within the ground, or centres a ground
    /// that is smaller than the picture.
    [[nodiscard]] double within(double centre, double ground, double picture) const {
        const double half = picture / mScale / 2;
        return 2 * half >= ground ? ground / 2 : std::clamp(centre, half, ground - half);
    }

    [[nodiscard]] QImage image() const {
        QImage image(mArea.size(), QImage::Format_RGB32);
        image.fill(mFrame.surroundColour());
        image.setDevicePixelRatio(mRatio);
        QPainter painter(&image);
        if (mFrame.camera.tilt) {
            PerspectiveRenderer(mFrame, mSize, mScale).paint(painter);
        } else {
            painter.scale(mScale, mScale);
            painter.translate(-mSeen.topLeft());
            mFrame.paintGround(painter, mSeen, mFrame.camera.subject != 0);
            mFrame.paintCharacters(painter, mSeen);
        }
        painter.end();
        image.setDevicePixelRatio(1);
        return image;
    }

    QRect mArea;
    QPainterPath mOutline;
    double mRatio;
    /// The size of mArea, divided by mRatio.
    QSizeF mSize;
    double mScale = 1;
    StageFrame mFrame;
    /// The visible area in the camera's coordinates. Only a camera without a tilt uses it.
    QRectF mSeen;
};

bool shows(const Camera& camera, QSize picture) {
    const Point share = camera.viewport.size();
    return camera.opacity > 0 && share.x * picture.width() >= 2 && share.y * picture.height() >= 2;
}

} // namespace

QImage compose(const StageFrame& frame, std::span<const Camera> cameras, QSize size) {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::black);
    const auto hidesRest = [](const Camera& camera) {
        return camera.opacity == 1 && camera.viewport == Camera().viewport && camera.shape == Lens::Shape::Rectangle;
    };
    QPainter painter(&picture);
    for (auto camera = cameras.begin(); camera != cameras.end(); ++camera) {
        if (shows(*camera, size) && std::none_of(camera + 1, cameras.end(), hidesRest)) {
            Shot(frame, *camera, size).paintOn(painter);
        }
    }
    painter.end();
    return picture;
}

std::optional<Point> placeInComposition(const StageFrame& frame, std::span<const Camera> cameras, QSize size,
                                        QPointF pixel) {
    for (auto camera = cameras.rbegin(); camera != cameras.rend(); ++camera) {
        if (shows(*camera, size)) {
            if (const Shot shot(frame, *camera, size); shot.covers(pixel)) {
                return shot.placeAt(pixel);
            }
        }
    }
    return std::nullopt;
}

} // namespace mimica
