#pragma once

#include "asmobj/visual/project/project.h"

#include <array>

namespace mimica {

/// The first arrow key, or W, A, S or D, that a branch waits for. Empty if there is no such key.
[[nodiscard]] std::string steeringKeyOf(const Branch& branch);

/// A mirror image of a card's pictures, or a number of quarter turns counterclockwise.
struct Transform {
    Frame frame = Frame::World;
    /// In first person, mirroring swaps the actor's left and right. In screen directions, it swaps those of the screen.
    bool mirrored = false;
    int quarters = 0;

    [[nodiscard]] bool isOnScreen() const { return frame == Frame::World; }
    [[nodiscard]] bool swapsAxes() const { return quarters % 2 == 1; }
    [[nodiscard]] double angle(double degrees) const;
    [[nodiscard]] Point offset(Point point) const;
    /// These two turn a clause's "angle", or its "x" and "y", with their formulas.
    void turnAngle(Clause& clause) const;
    void turnOffset(Clause& clause) const;
    /// Turns a parameter that names a direction on the screen. `names` are its values for right, up, left and down. Any
    /// other value is left alone, and so is every value on a first-person card.
    void screenDirection(Clause& clause, std::string_view parameter,
                         const std::array<std::string_view, 4>& names) const;
};

/// Returns the branch as drawn, followed by each mirrored or turned variant that the symmetry allows. In screen
/// directions, arrow keys, edges and facings turn with the pictures.
[[nodiscard]] std::vector<Branch> variantsOf(const Branch& branch, Frame frame, Symmetry symmetry);

} // namespace mimica
