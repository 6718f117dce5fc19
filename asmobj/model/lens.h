#pragma once

#include "asmobj/support/id.h"
#include "asmobj/support/names.h"

namespace mimica {

/// The settings that make the characters of a class cameras. In both projects and ASM-OBJ, they refer to classes and
/// attributes by id.
struct Lens {
    enum class Projection : std::uint8_t { Parallel, Perspective };
    enum class Shape : std::uint8_t { Rectangle, Circle, Diamond, Star, Heart };
    /// The numeric settings of a camera. The eye and the point that it looks at are in pixels from where the camera
    /// stands, in its own directions. The rest are percentages: Zoom 100 takes in the whole scene, Left to Height are
    /// the camera's part of the film's picture, and Opacity 100 is opaque.
    enum class Knob : std::uint8_t { EyeX, EyeY, EyeHeight, LookX, LookY, Zoom, Left, Top, Width, Height, Opacity };
    static constexpr std::size_t knobCount = 11;
    /// The value of each knob that no attribute sets. With these, the camera looks straight down and fills the picture.
    static constexpr std::array<double, knobCount> usual{0, 0, 300, 0, 0, 100, 0, 0, 100, 100, 100};

    Projection projection = Projection::Parallel;
    Shape shape = Shape::Rectangle;
    /// A class to follow, or Id::None. While that class has characters, the camera stands on the oldest of them.
    Id follows = Id::None;
    /// Whether the camera also turns with the character that it follows.
    bool turns = false;
    /// For each knob, the numeric attribute that sets it, or Id::None.
    std::array<Id, knobCount> attributes{};

    bool operator==(const Lens&) const = default;
};
inline constexpr Names<Lens::Projection, 2> projectionNames{{"parallel", "perspective"}};
inline constexpr Names<Lens::Shape, 5> shapeNames{{"rectangle", "circle", "diamond", "star", "heart"}};
inline constexpr Names<Lens::Knob, Lens::knobCount> knobNames{
    {"eyeX", "eyeY", "eyeHeight", "lookX", "lookY", "zoom", "left", "top", "width", "height", "opacity"}};

} // namespace mimica
