#pragma once

#include "asmobj/support/geometry.h"
#include "asmobj/support/limits.h"
#include "interpreter/state/column.h"

namespace mimica {

/// What pens have drawn, oldest first. It is kept in pieces, so that a copy shares all but the one that still grows.
class Trails {
public:
    struct Segment {
        Point from;
        /// The offset to its other end, which is outside the scene if the pen has gone round an edge.
        Point way;
        /// See penAttribute and inkAttribute.
        double width = 1;
        double ink = 0;
    };

    void add(const Segment& segment) {
        if (mPieces.empty() || mPieces.back().values().size() == pieceSize) {
            if (mPieces.size() * pieceSize >= limits::trailSegments) {
                mPieces.erase(mPieces.begin());
            }
            mPieces.emplace_back();
        }
        mPieces.back().edit().push_back(segment);
    }

    [[nodiscard]] std::size_t size() const {
        return mPieces.empty() ? 0 : (mPieces.size() - 1) * pieceSize + mPieces.back().values().size();
    }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (const Column<Segment>& piece : mPieces) {
            std::ranges::for_each(piece.values(), visit);
        }
    }

    /// The bytes of the pieces that `other` does not share.
    [[nodiscard]] std::size_t bytesBeyond(const Trails& other) const {
        std::size_t bytes = 0;
        for (const Column<Segment>& piece : mPieces) {
            const auto isIt = [&](const Column<Segment>& one) { return one.isSharedWith(piece); };
            bytes += std::ranges::any_of(other.mPieces, isIt) ? 0 : piece.values().size_bytes();
        }
        return bytes;
    }

private:
    static constexpr std::size_t pieceSize = 500;

    std::vector<Column<Segment>> mPieces;
};

} // namespace mimica
