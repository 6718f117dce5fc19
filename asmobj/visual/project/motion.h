#pragma once

#include "asmobj/model/lifetime.h"
#include "asmobj/model/scene.h"

namespace mimica {

/// An animated value: a number, or a vector of two, that changes by itself from step to step.
struct Motion {
    /// What Part::to means: the end value (To), the distance from the start value to the end value (By), or the amount
    /// that is added in each step, with no end value (Open).
    enum class End : std::uint8_t { To, By, Open };
    enum class Law : std::uint8_t { Linear, Eased, Formula };

    struct Part {
        /// What changes: "x", "y", "facing", or the id of a numeric attribute or world variable.
        std::string of;
        double from = 0;
        double to = 0;
        /// The formula for Law::Formula. It can use "clock", "current" and "start", and values named as in a card's
        /// formula.
        std::string formula;

        bool operator==(const Part&) const = default;
    };

    Id id = Id::None;
    std::string name;
    std::vector<Part> parts;
    /// Whether it starts from Part::from. If not, it starts from whatever the value is at that time.
    bool hasStartValue = false;
    End end = End::By;
    Law law = Law::Linear;
    /// The steps from the start value to the end value, unless a formula decides that.
    int over = 10;
    /// When it starts. Steps count the character's age.
    Cue starts;
    /// When it stops. Steps count from when it started. It also stops on reaching its end value.
    Cue stops;
    Provenance source;

    bool operator==(const Motion&) const = default;
};
inline constexpr Names<Motion::End, 3> motionEndNames{{"to", "by", "open"}};
inline constexpr Names<Motion::Law, 3> motionLawNames{{"linear", "eased", "formula"}};

} // namespace mimica
