#pragma once

#include "asmobj/model/scene.h"

#include <limits>

namespace mimica {

/// A place/transition net. Positions are only for drawing.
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

    /// From a place to a transition, or the other way.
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
    // These return null where there is none.
    [[nodiscard]] const Place* findPlace(Id id) const;
    [[nodiscard]] const Transition* findTransition(Id id) const;
    [[nodiscard]] const Arc* findArc(Id from, Id to) const;
    /// Of a place or a transition that there is.
    [[nodiscard]] Point positionOf(Id node) const;
    /// The same.
    void moveTo(Id node, Point position);
};

/// Checks the limits, and that each arc joins a place and a transition, once. It throws Failure.
void requireSound(const Net& net);

/// The tokens on each place, in their order.
using Marking = std::vector<std::int64_t>;
/// As many tokens as one likes. Firing leaves it as it is.
inline constexpr std::int64_t omega = std::numeric_limits<std::int64_t>::max();

/// How the transitions of a sound net fire. Places and transitions go by their index.
class TokenRules {
public:
    struct Flow {
        std::size_t place;
        std::int64_t tokens;
    };

    explicit TokenRules(const Net& net);

    [[nodiscard]] const Marking& initial() const { return mInitial; }
    [[nodiscard]] std::size_t transitionCount() const { return mNeeds.size(); }
    [[nodiscard]] const std::vector<Flow>& needsOf(std::size_t transition) const { return mNeeds[transition]; }
    /// What it gives less what it takes, where that is not 0.
    [[nodiscard]] const std::vector<Flow>& changesOf(std::size_t transition) const { return mChanges[transition]; }

    [[nodiscard]] bool isEnabled(const Marking& marking, std::size_t transition) const {
        return std::ranges::all_of(mNeeds[transition],
                                   [&](const Flow& need) { return marking[need.place] >= need.tokens; });
    }
    /// With -1 for `times`, it takes a firing back.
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
