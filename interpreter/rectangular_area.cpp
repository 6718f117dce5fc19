#include "interpreter/rectangular_area.h"

namespace mimica {
namespace {

enum Place : std::uint8_t { Base, Left, Top, Right, Bottom, Found, Turns, Match, Heading };
enum Matching : std::uint8_t { Centre, Touching, OwnBody };

constexpr double tolerance = 1.0 / 2048;

/// Whether two intervals, given by the distance of their middles and their lengths, share more than an end.
bool overlaps(double distance, double length, double otherLength) {
    return std::abs(distance) < (length + otherLength) / 2 - tolerance;
}

/// An area as it lies on the stage.
class PlacedArea {
public:
    explicit PlacedArea(const ExternalCall& call)
        : mLocal{{call.number(Left), call.number(Top)}, {call.number(Right), call.number(Bottom)}},
          mOrigin(call.state.position(call.agent(Base))),
          mRotation(call.number(Heading) + (call.flag(Turns) ? call.state.value(call.agent(Base), slot::rotation) : 0)),
          mMatching(static_cast<Matching>(call.index(Match))) {
        const Point offset = mRotation.apply(mLocal.centre());
        mCentre = mOrigin + Point{quantised(offset.x), quantised(offset.y)};
        mExtent =
            mMatching == OwnBody ? call.classes[call.agent(Base).table].body.size : mRotation.extent(mLocal.size());
    }

    [[nodiscard]] bool isEmpty() const {
        return mMatching != OwnBody && (mLocal.size().x <= 0 || mLocal.size().y <= 0);
    }

    [[nodiscard]] bool liesBeyond(const Box& scene) const { return !touches(scene.centre(), scene.size()); }

    /// Holds the centre of every agent of this size that can match.
    [[nodiscard]] Box reach(Point size) const {
        const Point slack{4 * tolerance, 4 * tolerance};
        return Box::around(mCentre, mMatching == Centre ? mExtent : mExtent + size).grown(slack);
    }

    [[nodiscard]] bool matches(Point position, Point size) const {
        if (mMatching == Centre) {
            const Point local = mRotation.undo(position - mOrigin);
            return mLocal.contains({quantised(local.x), quantised(local.y)});
        }
        return touches(position, size);
    }

    [[nodiscard]] Outline outline() const {
        const Point half = (mMatching == OwnBody ? mExtent : mLocal.size()) * 0.5;
        Outline corners{Point{-half.x, -half.y}, Point{half.x, -half.y}, half, Point{-half.x, half.y}};
        for (Point& corner : corners) {
            corner = mCentre + (mMatching == OwnBody ? corner : mRotation.apply(corner));
        }
        return corners;
    }

private:
    [[nodiscard]] bool touches(Point position, Point size) const {
        const Point distance = position - mCentre;
        if (!overlaps(distance.x, mExtent.x, size.x) || !overlaps(distance.y, mExtent.y, size.y)) {
            return false;
        }
        // Two rectangles are apart when a side of either separates them; the area's own sides remain to try.
        const Point along = mRotation.undo(distance);
        const Point extent = mRotation.extent(size);
        return mMatching == OwnBody ||
               (overlaps(along.x, mLocal.size().x, extent.x) && overlaps(along.y, mLocal.size().y, extent.y));
    }

    Box mLocal;
    Point mOrigin;
    Rotation mRotation;
    Matching mMatching;
    Point mCentre;
    Point mExtent;
};

} // namespace

ExternalSignature rectangularAreaSignature() {
    using Passing = ExternalParameter::Passing;
    return {"RectangularArea",
            ValueType::Boolean,
            {{"base", ValueType::Agent},
             {"left"},
             {"top"},
             {"right"},
             {"bottom"},
             {"found", ValueType::Agent, Passing::ByReference},
             {"turns", ValueType::Boolean, Passing::ByValue, true},
             {"match", ValueType::String, Passing::Choice, std::string("centre"), {"centre", "touching", "body"}},
             {"heading", ValueType::Real, Passing::ByValue, 0.0}}};
}

Outline outlineOfArea(const ExternalCall& call) {
    return PlacedArea(call).outline();
}

Sight rectangularArea(const ExternalCall& call, std::vector<AgentRef>& found) {
    const PlacedArea area(call);
    if (area.isEmpty()) {
        return Sight::Clear;
    }
    const Space& space = call.state.space;
    if (space.edges == Edges::Block && area.liesBeyond(space.bounds())) {
        return Sight::BeyondEdge;
    }
    const AgentRef base = call.agent(Base);
    for (const std::uint32_t member : call.classes[call.index(Found)].family) {
        const Table& table = call.state.tables[member];
        const Point size = call.classes[member].body.size;
        const Box reach = area.reach(size);
        table.forEachNear(reach, [&](std::uint32_t row) {
            if (AgentRef{member, row} != base &&
                space.anyImage(table.position(row), reach, [&](Point image) { return area.matches(image, size); })) {
                found.push_back({member, row});
            }
        });
    }
    return Sight::Clear;
}

} // namespace mimica
