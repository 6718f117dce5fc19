#include "interpreter/resolve/solids.h"

#include <algorithm>

namespace mimica {
namespace {

/// Stopping at contact causes rounding errors, so an overlap smaller than this is ignored.
constexpr double tolerance = 1e-7;

bool strictlyInside(const Box& box, Point p) {
    return p.x > box.low.x + tolerance && p.x < box.high.x - tolerance && p.y > box.low.y + tolerance &&
           p.y < box.high.y - tolerance;
}

} // namespace

bool Solids::isSolid(std::uint32_t entry) const {
    return mProgram.classes[mUpdates.entry(entry).classAfter()].body.solid;
}

void Solids::claim(std::uint32_t entry) {
    const Point size = sizeAfter(entry);
    mLargestClaim = {std::max(mLargestClaim.x, size.x), std::max(mLargestClaim.y, size.y)};
    mClaims.push_back(entry);
    mClaimsByCell.append(mState.space.keyOf(mState.space.cellOf(mUpdates.destination(entry))));
}

void Solids::clear() {
    mClaims.clear();
    mClaimsByCell.clear(mState.space);
}

bool Solids::overlapsOldPlace(AgentRef one, Point at, AgentRef other) const {
    return !isNewborn(other) && mProgram.classes[one.table].body.solid && mProgram.classes[other.table].body.solid &&
           strictlyInside(Box::around({}, sizeOf(one) + sizeOf(other)),
                          mState.space.offset(at, mState.position(other)));
}

template <typename Visit>
void Solids::forEachObstacle(const Mover& mover, const Box& path, const Firing& firing, const Visit& visit) const {
    const std::uint32_t entry = mover.entry;
    const AgentRef self = mUpdates.entry(entry).agent;
    const auto consider = [&](AgentRef other, Point position, Point otherSize) {
        const Point size = sizeAfter(entry) + otherSize;
        if (isNewborn(self) || !overlapsOldPlace(self, mState.position(self), other)) {
            static_cast<void>(mState.space.anyImage(position, path.grown(size * 0.5), [&](Point image) {
                visit(Box::around(image, size), other);
                return false;
            }));
        }
    };

    for (const std::uint32_t table : mProgram.solidClasses) {
        const Box reach = path.grown((sizeAfter(entry) + sizeOf({table})) * 0.5);
        mState.tables[table].forEachNear(reach, [&](std::uint32_t row) {
            const std::uint32_t other = mUpdates.find({table, row});
            const bool leavesWithThisFiring = other != UpdateSet::none && (mUpdates.entry(other).mover == &firing ||
                                                                           mUpdates.entry(other).remover == &firing);
            // An earlier firing that cleared this place may also have put the mover there. The old occupant is then no
            // obstacle.
            const bool hasLeft = other != UpdateSet::none &&
                                 (mUpdates.entry(other).mover != nullptr || mUpdates.entry(other).remover != nullptr);
            if (other != entry && !leavesWithThisFiring &&
                !(hasLeft && mover.from && overlapsOldPlace(self, *mover.from, {table, row}))) {
                consider({table, row}, mState.tables[table].position(row), sizeOf({table}));
            }
        });
    }

    const auto considerClaim = [&](std::uint32_t claimant) {
        const UpdateSet::Entry& other = mUpdates.entry(claimant);
        if (claimant != entry && other.mover != nullptr && other.remover != &firing && isSolid(claimant)) {
            consider(other.agent, mUpdates.destination(claimant), sizeAfter(claimant));
        }
    };
    const Space::Range reach = mState.space.rangeOf(path.grown((sizeAfter(entry) + mLargestClaim) * 0.5));
    if (mState.space.isSmall(reach, mClaims.size())) {
        mState.space.forEachKey(reach, [&](std::uint32_t key) {
            mClaimsByCell.forEachIn(key, [&](std::uint32_t claim) { considerClaim(mClaims[claim]); });
        });
    } else {
        std::ranges::for_each(mClaims, considerClaim);
    }
}

std::optional<AgentRef> Solids::obstacleOf(const Mover& mover, const Firing& firing) const {
    const Point at = mUpdates.destination(mover.entry);
    std::optional<AgentRef> hit;
    forEachObstacle(mover, {at, at}, firing, [&](const Box& obstacle, AgentRef other) {
        if (!hit && strictlyInside(obstacle, at)) {
            hit = other;
        }
    });
    return hit;
}

Point Solids::untilContact(const Mover& mover, Point move, const Firing& firing) const {
    const Point from = mUpdates.destination(mover.entry);
    double share = 1;
    forEachObstacle(mover, Box::around(from + move * 0.5, {std::abs(move.x), std::abs(move.y)}), firing,
                    [&](const Box& obstacle, AgentRef /*other*/) {
                        share = std::min(share, shareBeforeEntering(obstacle, from, move, tolerance));
                    });
    // If the contact lies on the 1/1024 px lattice, remove the rounding error.
    const auto settle = [](double pixels) {
        return std::abs(quantised(pixels) - pixels) < tolerance / 2 ? quantised(pixels) : pixels;
    };
    return {settle(move.x * share), settle(move.y * share)};
}

} // namespace mimica
