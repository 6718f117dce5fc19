#include "interpreter/analysis/input_choices.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/bodies.h"

#include <algorithm>
#include <set>

namespace mimica {

namespace {

/// If more bodies than this overlap, only their centres are tried as clicks.
constexpr std::size_t mostOverlapping = 32;

auto cornersOf(const Box& box) {
    return std::tuple(box.low.y, box.low.x, box.high.y, box.high.x);
}

bool areSame(const std::vector<Box>& some, const std::vector<Box>& others) {
    return std::ranges::equal(some, others, {}, cornersOf, cornersOf);
}

bool overlap(const Box& one, const Box& other) {
    return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y && other.low.y < one.high.y;
}

/// The coordinates to try along one axis: the middle of a body, and the middle of each interval into which the edges of
/// other bodies cut it.
std::vector<double> middlesOf(const Box& body, const std::vector<const Box*>& others, double Point::* axis) {
    std::set<double> edges;
    for (const Box* other : others) {
        for (const Point corner : {other->low, other->high}) {
            edges.insert(std::clamp(corner.*axis, body.low.*axis, body.high.*axis));
        }
    }
    std::vector<double> middles{body.centre().*axis};
    for (auto edge = edges.begin(); edges.size() > 2 && std::next(edge) != edges.end(); ++edge) {
        middles.push_back((*edge + *std::next(edge)) / 2);
    }
    return middles;
}

struct Clicks {
    std::vector<Point> points;
    bool areAll = true;
};

/// One point for each set of bodies that a single click can hit.
Clicks clicksOn(const std::vector<Box>& bodies) {
    Clicks clicks{.areAll = bodies.size() <= limits::inputsOfStep};
    std::set<std::vector<const Box*>> seen;
    for (const Box& body : std::span(bodies).first(std::min(bodies.size(), limits::inputsOfStep))) {
        std::vector<const Box*> near;
        for (const Box& other : bodies) {
            if (overlap(body, other)) {
                near.push_back(&other);
            }
        }
        if (near.size() > mostOverlapping) {
            clicks.areAll = false;
            near = {&body};
        }
        for (const double y : middlesOf(body, near, &Point::y)) {
            for (const double x : middlesOf(body, near, &Point::x)) {
                std::vector<const Box*> hit = near;
                std::erase_if(hit, [&](const Box* other) { return !other->contains({x, y}); });
                if (seen.insert(std::move(hit)).second) {
                    clicks.points.push_back({x, y});
                }
            }
        }
    }
    return clicks;
}

/// The first point along the top row where a click hits no body.
Point clickBeside(const std::vector<Box>& bodies, double grid) {
    Point point{grid / 2, grid / 2};
    const auto isHit = [&](const Box& body) { return body.contains(point); };
    for (auto hit = std::ranges::find_if(bodies, isHit); hit != bodies.end();
         hit = std::ranges::find_if(bodies, isHit)) {
        point.x = hit->high.x + grid / 2;
    }
    return point;
}

} // namespace

InputChoices::InputChoices(const Program& program, const Sensitivity& sensitivity, std::bitset<keyCount> keys,
                           InputBreadth breadth)
    : mProgram(program), mSensitivity(sensitivity), mBreadth(breadth) {
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (keys.test(key) && sensitivity.keys().test(key)) {
            mKeys.emplace_back().press(key);
        }
    }
    // A key that is only held differs from one that is pressed where rules test for both.
    for (std::size_t key = 0; key < keyCount; ++key) {
        if (keys.test(key) && sensitivity.presses.test(key) && sensitivity.holds.test(key)) {
            mKeys.emplace_back().held.set(key);
        }
    }
}

std::vector<Box> InputChoices::bodiesIn(const State& state) const {
    std::vector<Box> bodies;
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        for (std::uint32_t row = 0; mSensitivity.clickable[type] && row < state.tables[type].size(); ++row) {
            bodies.push_back(bodyOf(mProgram.classes, state, {type, row}));
        }
    }
    std::ranges::sort(bodies, {}, cornersOf);
    bodies.erase(std::ranges::unique(bodies, {}, cornersOf).begin(), bodies.end());
    return bodies;
}

const std::vector<Input>& InputChoices::in(const State& state) {
    std::vector<Box> bodies = bodiesIn(state);
    if (mInputs.empty() || !areSame(bodies, mBodies)) {
        mBodies = std::move(bodies);
        Clicks clicks = clicksOn(mBodies);
        if (mSensitivity.readsStageClicks) {
            clicks.points.push_back(clickBeside(mBodies, state.space.grid));
        }
        mHasLeftOut |= !clicks.areAll;
        combine(clicks.points);
    }
    return mInputs;
}

void InputChoices::follow(const State& from, const State& to) {
    const std::vector<NamedScene>& scenes = mProgram.environment.scenes;
    const bool looksLate =
        mSensitivity.readsInputLate || (!scenes.empty() && scenes[from.scene].scheduler == Scheduler::Sequential);
    if (looksLate && !mHasLeftOut) {
        const std::vector<Box> before = bodiesIn(from);
        mHasLeftOut = !std::ranges::includes(before, bodiesIn(to), {}, cornersOf, cornersOf);
    }
}

void InputChoices::combine(const std::vector<Point>& clicks) {
    std::vector<Input> parts = mKeys;
    std::ranges::for_each(clicks, [&](Point click) { parts.push_back({.clicks = {click}}); });
    mInputs = {Input()};
    // For each input, the first part that may be added to it. This makes each combination once, smaller ones first.
    std::vector<std::size_t> nextParts{0};
    for (std::size_t index = 0; index < mInputs.size(); ++index) {
        for (std::size_t next = nextParts[index]; next < parts.size(); ++next) {
            const Input& part = parts[next];
            if ((mInputs[index].held & part.held).any()) {
                continue;
            }
            const bool isSecondClick = !mInputs[index].clicks.empty();
            if (mInputs.size() == limits::inputsOfStep || (mBreadth == InputBreadth::OneAtATime && index > 0) ||
                (mBreadth == InputBreadth::OneClick && isSecondClick)) {
                mHasLeftOut = true;
                break;
            }
            Input wider = mInputs[index];
            wider.pressed |= part.pressed;
            wider.held |= part.held;
            wider.clicks.insert(wider.clicks.end(), part.clicks.begin(), part.clicks.end());
            mInputs.push_back(std::move(wider));
            nextParts.push_back(next + 1);
        }
    }
}

} // namespace mimica
