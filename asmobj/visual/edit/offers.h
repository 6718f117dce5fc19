#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mimica {

/// Something else that a demonstration may have meant, which one click turns on or off.
struct Offer {
    enum class Kind : std::uint8_t {
        // What to do about a character that the actor has been dragged onto.
        Eat,
        Push,
        Stop,
        // What a class that has been dragged in means.
        Make,
        Require,
        // What an arrow key does.
        Face,
        Go,
        // The rest can be combined.
        DropOn,
        FollowPointer,
        FollowSideways,
        FollowUpAndDown,
        FacePointer,
        BounceOffEdges,
        Clicked,
        AtEdge,
        NextScene,
        Leap,
        AllKeys,
        EitherSide,
        Guard,
        Touch,
        BounceOff,
        Snap,
        RemoveIt,
        Disappear,
        GoHome,
        Score,
        LoseLife,
        Win,
        Lose,
        AlongTop,
        LeaveAtEdge,
        EverySecond,
        Slowly,
        Sometimes,
        WhenBlocked,
    };

    Kind kind{};
    /// The class that it is about, the variable for Score and LoseLife, or the scene for NextScene. It may be Id::None.
    Id about = Id::None;
    bool isTaken = false;
    /// Takes the offer, or takes it back.
    std::function<void(Sketch&)> toggle;
};

/// What a sketch does not know about its demonstration.
struct Surroundings {
    /// The character on the stage that the actor has been dragged onto, if it is not part of the rule.
    std::optional<Figure> covered;
    /// What to call a score and a number of lives, if the project has none yet.
    std::string scoreName;
    std::string livesName;
    /// The index of the scene that is on the stage.
    std::size_t scene = 0;
    /// The bounds of the stage, measured from the actor.
    Box bounds;
};

/// The offers that suit a demonstration so far, in the order of Offer::Kind.
[[nodiscard]] std::vector<Offer> offersFor(const Sketch& sketch, const Surroundings& surroundings);

} // namespace mimica
