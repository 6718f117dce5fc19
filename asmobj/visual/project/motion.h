#pragma once

#include "asmobj/model/lifetime.h"
#include "asmobj/model/scene.h"

namespace mimica {

/// An animated value: a number, or a vector of two, that changes by itself from step to step.
struct Motion {
    /// The end value is `to`; or that much from the start value; or there is none, and `to` is added in each step.
    enum class End : std::uint8_t { To, By, Open };
    enum class Law : std::uint8_t { Linear, Eased, Formula };

    struct Part {
        /// "x", "y", "facing", or the id of a numeric attribute or world variable.
        std::string of;
        double from = 0;
        double to = 0;
        /// With the names of a card's formula, and "clock", "current" and "start".
        std::string formula;

        bool operator==(const Part&) const = default;
    };

    Id id = Id::None;
    std::string name;
    std::vector<Part> parts;
    /// Without one, it starts from whatever it is then.
    bool hasStartValue = false;
    End end = End::By;
    Law law = Law::Linear;
    /// The steps from the start value to the end value, unless a formula decides that.
    int over = 10;
    /// By the character's age.
    Cue starts;
    /// From when it started. It also stops at its end value.
    Cue stops;
    Provenance source;

    bool operator==(const Motion&) const = default;
};
inline constexpr Names<Motion::End, 3> motionEndNames{{"to", "by", "open"}};
inline constexpr Names<Motion::Law, 3> motionLawNames{{"linear", "eased", "formula"}};

} // namespace mimica
