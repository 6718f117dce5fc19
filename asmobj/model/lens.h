#pragma once

#include "asmobj/support/id.h"
#include "asmobj/support/names.h"

namespace mimica {

/// Makes the characters of a class cameras. It refers to classes and attributes by id in both formats.
struct Lens {
    enum class Projection : std::uint8_t { Parallel, Perspective };
    enum class Shape : std::uint8_t { Rectangle, Circle, Diamond, Star, Heart };
    /// The eye and the point of interest are in pixels from where the camera stands, in its own directions. The rest
    /// are in percent: of the whole scene, of the film's picture, and of being opaque.
    enum class Knob : std::uint8_t { EyeX, EyeY, EyeHeight, LookX, LookY, Zoom, Left, Top, Width, Height, Opacity };
    static constexpr std::size_t knobCount = 11;
    /// What a knob is without an attribute: the camera looks straight down, and fills the picture.
    static constexpr std::array<double, knobCount> usual{0, 0, 300, 0, 0, 100, 0, 0, 100, 100, 100};

    Projection projection = Projection::Parallel;
    Shape shape = Shape::Rectangle;
    /// While this class has characters, the camera stands on the oldest.
    Id follows = Id::None;
    /// Whether it also takes that character's directions.
    bool turns = false;
    /// The numeric attribute that sets each knob, or none.
    std::array<Id, knobCount> attributes{};

    bool operator==(const Lens&) const = default;
};
inline constexpr Names<Lens::Projection, 2> projectionNames{{"parallel", "perspective"}};
inline constexpr Names<Lens::Shape, 5> shapeNames{{"rectangle", "circle", "diamond", "star", "heart"}};
inline constexpr Names<Lens::Knob, Lens::knobCount> knobNames{
    {"eyeX", "eyeY", "eyeHeight", "lookX", "lookY", "zoom", "left", "top", "width", "height", "opacity"}};

} // namespace mimica
