#pragma once

#include "asmobj/model/scene.h"

#include <limits>

namespace mimica {

/// A Petri net of places and transitions. Positions are only for drawing.
struct Net {
    struct Place {
        Id id = Id::None;
        std::string name;
        int tokens = 0;
        Point position;
        Provenance source;

        bool operator==(const Place&) const = default;
    };

    struct Transition {
        Id id = Id::None;
        std::string name;
        Point position;
        Provenance source;

        bool operator==(const Transition&) const = default;
    };

    /// An arc leads from a place to a transition, or from a transition to a place.
    struct Arc {
        Id from = Id::None;
        Id to = Id::None;
        int weight = 1;
        Provenance source;

        bool operator==(const Arc&) const = default;
    };

    std::vector<Place> places;
    std::vector<Transition> transitions;
    std::vector<Arc> arcs;

    bool operator==(const Net&) const = default;

    [[nodiscard]] bool isEmpty() const { return places.empty() && transitions.empty(); }
    // These return null if the net has no such place, transition or arc.
    [[nodiscard]] const Place* findPlace(Id id) const;
    [[nodiscard]] const Transition* findTransition(Id id) const;
    [[nodiscard]] const Arc* findArc(Id from, Id to) const;
    /// The position of a place or a transition, which must exist.
    [[nodiscard]] Point positionOf(Id node) const;
    /// Sets the position of a place or a transition.
    void moveTo(Id node, Point position);
};

/// Throws Failure unless the net is within the limits, each arc joins a place and a transition, and no arc is repeated.
void requireSound(const Net& net);

/// The number of tokens on each place, in the order of Net::places.
using Marking = std::vector<std::int64_t>;
/// The token count that stands for "unbounded" in a Marking. Firing a transition leaves it unchanged.
inline constexpr std::int64_t omega = std::numeric_limits<std::int64_t>::max();

/// How the transitions of a net fire. The net must have passed requireSound(). Places and transitions are identified by
/// their index.
class FiringRules {
public:
    struct Flow {
        std::size_t place;
        std::int64_t tokens;
    };

    explicit FiringRules(const Net& net);

    [[nodiscard]] const Marking& initial() const { return mInitial; }
    [[nodiscard]] std::size_t transitionCount() const { return mNeeds.size(); }
    [[nodiscard]] const std::vector<Flow>& needsOf(std::size_t transition) const { return mNeeds[transition]; }
    /// The tokens that a transition adds minus those it takes, for each place where that is not 0.
    [[nodiscard]] const std::vector<Flow>& changesOf(std::size_t transition) const { return mChanges[transition]; }

    [[nodiscard]] bool isEnabled(const Marking& marking, std::size_t transition) const {
        return std::ranges::all_of(mNeeds[transition],
                                   [&](const Flow& need) { return marking[need.place] >= need.tokens; });
    }
    /// Fires a transition without checking that it is enabled. With -1 for `times`, it undoes a firing.
    void fire(Marking& marking, std::size_t transition, int times = 1) const {
        for (const auto& [place, tokens] : mChanges[transition]) {
            marking[place] += marking[place] == omega ? 0 : tokens * times;
        }
    }

private:
    Marking mInitial;
    std::vector<std::vector<Flow>> mNeeds;
    std::vector<std::vector<Flow>> mChanges;
};

} // namespace mimica
