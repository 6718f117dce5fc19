#include "asmobj/visual/symmetry.h"

#include "asmobj/visual/kinds.h"

#include <algorithm>

namespace mimica {

namespace {

/// A mirror image, or a number of quarter turns counterclockwise.
struct Variant {
    Frame frame = Frame::World;
    bool mirrored = false;
    int quarters = 0;

    /// In first person the mirror lies along the actor's path; on the screen it stands upright.
    [[nodiscard]] double angle(double degrees) const {
        const double reflected = (frame == Frame::World ? 180 : 0) - degrees;
        return normalAngle(mirrored ? reflected : degrees + 90 * quarters);
    }

    [[nodiscard]] Point offset(Point point) const {
        const Point reflected = frame == Frame::World ? Point{-point.x, point.y} : Point{point.x, -point.y};
        return (mirrored ? reflected : Rotation(90 * quarters).apply(point)) + Point{};
    }

    /// `names` are for right, up, left and down.
    void turnName(Clause& clause, std::string_view parameter, const std::array<std::string_view, 4>& names) const {
        if (const auto* name = std::ranges::find(names, clause.text(parameter)); name != names.end()) {
            const auto turned = static_cast<std::size_t>(angle(90.0 * static_cast<double>(name - names.begin())) / 90);
            clause.set(parameter, std::string(names.at(turned)));
        }
    }

    void apply(Clause& clause) const {
        const bool onScreen = frame == Frame::World;
        if (clause.has("x")) {
            clause.setOffset(offset(clause.offset()));
        }
        if (clause.has("width") && quarters % 2 == 1) {
            const double width = clause.number("width");
            clause.set("width", clause.number("height")).set("height", width);
        }
        if (clause.is(kinds::turn()) && !onScreen) {
            clause.set("angle", mirrored ? -clause.number("angle") : clause.number("angle"));
        } else if (clause.has("angle") && (onScreen || !clause.is(kinds::facing()) || clause.who() != Id::None)) {
            clause.set("angle", angle(clause.number("angle")));
        } else if (clause.is(kinds::key()) && onScreen) {
            turnName(clause, "key", {"Right", "Up", "Left", "Down"});
        } else if (clause.is(kinds::edge()) && onScreen) {
            turnName(clause, "side", {"right", "top", "left", "bottom"});
        }
    }
};

} // namespace

std::vector<Branch> variantsOf(const Branch& branch, Frame frame, Symmetry symmetry) {
    const bool mirrors = symmetry == Symmetry::EitherSide;
    const int turned = mirrors ? 2 : 4;
    std::vector<Branch> variants(symmetry == Symmetry::AsDrawn ? 1 : static_cast<std::size_t>(turned), branch);
    for (std::size_t index = 1; index < variants.size(); ++index) {
        const Variant variant{frame, mirrors, mirrors ? 0 : static_cast<int>(index)};
        for (std::vector<Clause>* clauses : {&variants[index].conditions, &variants[index].actions}) {
            std::ranges::for_each(*clauses, [&](Clause& clause) { variant.apply(clause); });
        }
    }
    return variants;
}

} // namespace mimica
