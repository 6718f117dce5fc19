#include "stage/render/character_painter.h"

#include "interpreter/support/radix_sort.h"
#include "stage/render/sprite_resolver.h"

#include <QImage>
#include <QPainter>

namespace mimica {
namespace {

/// Up to this many pixels across, a character is a dot, which looks the same at any angle.
constexpr double largestDot = 2;

/// The bitmaps that one frame needs, each identified by a small number.
class Bitmaps {
public:
    struct Entry {
        Sprite sprite;
        QImage image;
        /// The image's pixels; null if the image was not kept, to save memory.
        const QRgb* pixels = nullptr;
        int width = 0;
        int height = 0;
    };

    Bitmaps(const StageFrame& frame, double scale)
        : mFrame(frame), mScale(scale), mResolver(*frame.program, frame.state, frame.camera, frame.modifiers) {}

    /// The returned reference is valid only until the next call.
    [[nodiscard]] const Entry& operator[](std::uint32_t number) {
        const Entry& entry = mEntries[number];
        return entry.pixels != nullptr ? entry : mPassing = entryFor(entry.sprite);
    }

    [[nodiscard]] double sideOf(std::uint32_t type) const { return mResolver.largestSideOf(type); }

    /// Must be called before numberFor() is called for the agents of a class.
    void beginClass(std::uint32_t type) {
        const Table& table = mFrame.state.tables[type];
        const Body& body = mFrame.program->classes[type].body;
        mIsDot = sideOf(type) * mScale <= largestDot;
        mIsPlain = mResolver.isPlain(type);
        mTurns = !mIsDot && body.turning != Turning::Upright;
        mImages = table.column(slot::image).data();
        mRotations = table.column(slot::rotation).data();
        mByRotation.fill(unknown);
        mByPicture.clear();
    }

    [[nodiscard]] std::uint32_t numberFor(AgentRef agent, bool isSubject) {
        if (!mIsPlain || isSubject || mImages[agent.row] != 0) {
            return numberFor(mResolver.spriteOf(agent));
        }
        // Rotations are keyed by half degrees, so that angles on the two sides of a flip do not share a bitmap.
        const double halves = mTurns ? 2 * mRotations[agent.row] : 0;
        const auto whole = static_cast<std::uint32_t>(static_cast<int>(halves));
        std::uint32_t& known = mByRotation[2 * whole + (whole == halves ? 0 : 1)];
        return known != unknown ? known : known = numberFor(mResolver.spriteOf(agent));
    }

private:
    static constexpr std::uint32_t unknown = std::numeric_limits<std::uint32_t>::max();

    /// Huge characters at many angles would fill the memory, so bitmaps beyond this total are fetched on each use.
    static constexpr qsizetype mostBytes = 32 << 20;

    [[nodiscard]] Entry entryFor(const Sprite& sprite) const {
        const QImage image = bitmapOf(sprite, mScale);
        return {sprite, image, reinterpret_cast<const QRgb*>(image.constBits()), image.width(), image.height()};
    }

    std::uint32_t numberFor(Sprite sprite) {
        const int degrees = mIsDot ? 0 : qRound(normalAngle(sprite.angle)) % 360;
        sprite.angle = degrees;
        if (sprite.lettering) {
            // Each character may show another text.
            return add(sprite);
        }
        std::vector<std::uint32_t>& numbers = mByPicture[{sprite.picture, sprite.size.x, sprite.opacity, sprite.tint}];
        numbers.resize(std::size_t{2} * 360, unknown);
        std::uint32_t& known = numbers[static_cast<std::size_t>(2 * degrees + (sprite.mirrored ? 1 : 0))];
        return known != unknown ? known : known = add(sprite);
    }

    std::uint32_t add(const Sprite& sprite) {
        mBytes += mEntries.emplace_back(mBytes < mostBytes ? entryFor(sprite) : Entry{sprite}).image.sizeInBytes();
        return static_cast<std::uint32_t>(mEntries.size() - 1);
    }

    const StageFrame& mFrame;
    double mScale;
    SpriteResolver mResolver;
    std::vector<Entry> mEntries;
    qsizetype mBytes = 0;
    Entry mPassing;
    bool mIsDot = false;
    bool mIsPlain = false;
    bool mTurns = false;
    const double* mImages = nullptr;
    const double* mRotations = nullptr;
    std::array<std::uint32_t, std::size_t{4} * 360> mByRotation{};
    std::map<std::tuple<const Picture*, double, int, QRgb>, std::vector<std::uint32_t>> mByPicture;
};

/// A character to be drawn, with its centre in the frame's coordinates.
struct Stamp {
    Point centre;
    AgentId id;
    std::uint32_t bitmap;
};

/// Calls `use` with a Stamp for each character of a class that is in sight.
template <typename Use>
void forEachStamp(const StageFrame& frame, std::uint32_t type, const Box& visible, Bitmaps& bitmaps, const Use& use) {
    const Table& table = frame.state.tables[type];
    const Box reach = visible.grown(Point{1, 1} * bitmaps.sideOf(type));
    const Camera camera = frame.camera;
    const Space space = frame.space;
    const Rotation turn(camera.rotation);
    const std::span<const AgentId> ids = table.ids();
    const double* xs = table.column(slot::posX).data();
    const double* ys = table.column(slot::posY).data();
    const bool hidesSome = !frame.hidden.empty();
    bitmaps.beginClass(type);
    for (std::uint32_t row = 0; row < ids.size(); ++row) {
        const Point centre = camera.toView({xs[row], ys[row]}, space, turn);
        if (reach.contains(centre) && !(hidesSome && frame.hidden.contains(ids[row]))) {
            use(Stamp{centre, ids[row], bitmaps.numberFor({type, row}, ids[row] == camera.subject)});
        }
    }
}

/// A transparent image over the visible part of the device, into which small bitmaps are blended directly.
class CrowdLayer {
public:
    CrowdLayer(const Box& visible, const QTransform& toDevice)
        : mArea(toDevice.mapRect(toQt(visible)).toAlignedRect()),
          mImage(mArea.size(), QImage::Format_ARGB32_Premultiplied), mPixels(reinterpret_cast<QRgb*>(mImage.bits())),
          mScale(toDevice.m11()), mOrigin{toDevice.dx() - mArea.left(), toDevice.dy() - mArea.top()},
          mWidth(mImage.width()), mHeight(mImage.height()) {
        mImage.fill(Qt::transparent);
    }

    void stamp(Point centre, const Bitmaps::Entry& bitmap) {
        // Adding this bias makes the conversion to int round down for negative coordinates too.
        constexpr double bias = 1 << 24;
        const Point corner =
            centre * mScale + mOrigin + Point{bias + 0.5 - bitmap.width * 0.5, bias + 0.5 - bitmap.height * 0.5};
        const int left = static_cast<int>(corner.x) - static_cast<int>(bias);
        const int top = static_cast<int>(corner.y) - static_cast<int>(bias);
        const int right = std::min(left + bitmap.width, mWidth);
        const int bottom = std::min(top + bitmap.height, mHeight);
        for (int y = std::max(top, 0); y < bottom; ++y) {
            const QRgb* source = bitmap.pixels + std::ptrdiff_t{y - top} * bitmap.width;
            QRgb* target = mPixels + std::ptrdiff_t{y} * mWidth;
            for (int x = std::max(left, 0); x < right; ++x) {
                target[x] = over(source[x - left], target[x]);
            }
        }
    }

    void paintOn(QPainter& painter) {
        const double ratio = painter.device()->devicePixelRatioF();
        painter.save();
        painter.resetTransform();
        painter.drawImage(QRectF(QPointF(mArea.topLeft()) / ratio, QSizeF(mArea.size()) / ratio), mImage);
        painter.restore();
    }

private:
    /// Blends one premultiplied pixel over another, two channels at a time.
    static QRgb over(QRgb top, QRgb under) {
        const std::uint32_t rest = 256 - (top >> 24U);
        return top +
               (((under & 0xff00ffU) * rest >> 8U & 0xff00ffU) | ((under >> 8U & 0xff00ffU) * rest & 0xff00ff00U));
    }

    QRect mArea;
    QImage mImage;
    QRgb* mPixels;
    double mScale;
    Point mOrigin;
    int mWidth;
    int mHeight;
};

} // namespace

void paintCharacters(QPainter& painter, const StageFrame& frame, const Box& visible) {
    constexpr std::size_t crowd = 1000;
    constexpr double largestSmallCell = 12;
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toDevice = painter.transform() * QTransform::fromScale(ratio, ratio);
    const double scale = toDevice.m11();
    Bitmaps bitmaps(frame, scale);
    const auto sideOf = [&](std::uint32_t type) { return bitmaps.sideOf(type) * scale; };
    const std::vector<std::vector<std::uint32_t>> groups = depthGroups(*frame.program, frame.state);
    const bool areAllAtScale = std::ranges::all_of(groups, [&](const std::vector<std::uint32_t>& group) {
        return std::ranges::all_of(group, [&](std::uint32_t type) { return sideOf(type) <= largestBitmapSide; });
    });
    std::optional<CrowdLayer> crowdLayer;
    if (frame.state.agentCount() > crowd && frame.space.grid * scale <= largestSmallCell && areAllAtScale) {
        crowdLayer.emplace(visible, toDevice);
    }
    const auto draw = [&](const Stamp& stamp) {
        const Bitmaps::Entry& bitmap = bitmaps[stamp.bitmap];
        crowdLayer ? crowdLayer->stamp(stamp.centre, bitmap)
                   : paintBitmap(painter, bitmap.sprite, bitmap.image, scale, toQt(stamp.centre));
    };
    std::vector<Stamp> stamps;
    std::vector<Stamp> spare;
    for (const std::vector<std::uint32_t>& group : groups) {
        // Dots are not sorted, since nobody can see which of two dots is in front.
        const bool areDots = std::ranges::all_of(group, [&](std::uint32_t type) { return sideOf(type) <= largestDot; });
        stamps.clear();
        for (const std::uint32_t type : group) {
            forEachStamp(frame, type, visible, bitmaps,
                         [&](const Stamp& stamp) { areDots ? draw(stamp) : stamps.push_back(stamp); });
        }
        if (!std::ranges::is_sorted(stamps, {}, &Stamp::id)) {
            radixSort(stamps, spare, [](const Stamp& stamp) { return stamp.id; });
        }
        std::ranges::for_each(stamps, draw);
    }
    if (crowdLayer) {
        crowdLayer->paintOn(painter);
    }
}

} // namespace mimica
