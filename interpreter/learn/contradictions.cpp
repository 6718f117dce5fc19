#include "interpreter/learn/contradictions.h"

#include <algorithm>

namespace mimica {
namespace {

/// A situation as its actor sees it: with the actor at the origin, and the edges only if it is at one.
std::pair<Situation, std::array<bool, 4>> outlookOf(Situation situation, int grid, bool onlyInSight) {
    const Point place = situation.actor().position * (1.0 / grid);
    const std::array<bool, 4> isAtEdge{place.x < 1, place.y < 1, place.x >= situation.columns - 1,
                                       place.y >= situation.rows - 1};
    const Situation whole = situation;
    for (Placement<Id>& character : situation.characters) {
        character.position = offsetIn(whole, grid, character.position);
    }
    std::erase_if(situation.characters, [&](const Placement<Id>& one) {
        const auto [near, far] = std::minmax({std::abs(one.position.x) / grid, std::abs(one.position.y) / grid});
        return onlyInSight && far > (near < 0.5 ? sight + 0.5 : sight - 0.5);
    });
    situation.columns = situation.rows = 1;
    situation.luck.reset();
    return {std::move(situation), isAtEdge};
}

/// Whether one step could give both what they ask for.
bool areCompatible(const Expectation& one, const Expectation& other) {
    StepChanges both;
    std::ranges::set_union(one.shown, other.shown, std::back_inserter(both));
    const auto areRivals = [](const StepChange& first, const StepChange& second) {
        return first.aspect == second.aspect &&
               (first.aspect <= StepChange::Aspect::ActorTurns ||
                (std::tie(first.subject, first.x, first.y) == std::tie(second.subject, second.x, second.y) &&
                 first != second));
    };
    return std::ranges::adjacent_find(both, areRivals) == both.end() && satisfies(both, one.example, one.shown) &&
           satisfies(both, other.example, other.shown);
}

} // namespace

std::optional<Contradiction> findContradiction(std::span<const Expectation> expectations, const Rehearsal& cards,
                                               bool onlyInSight) {
    std::vector<std::pair<Situation, std::array<bool, 4>>> outlooks;
    for (const Expectation& expectation : expectations) {
        outlooks.push_back(outlookOf(expectation.example.situation, cards.program()->environment.grid, onlyInSight));
    }
    for (std::size_t later = expectations.size(); later-- > 0;) {
        for (std::size_t earlier = later; earlier-- > 0;) {
            const Expectation& one = expectations[earlier];
            const Expectation& other = expectations[later];
            const auto isOfKind = [&](Example::Kind kind) {
                return one.example.kind == kind || other.example.kind == kind;
            };
            const bool allowsBoth = isOfKind(Example::Kind::Sometimes) && !isOfKind(Example::Kind::Correction);
            if (outlooks[earlier] == outlooks[later] && !allowsBoth && !areCompatible(one, other) &&
                !(cards.meets(one) && cards.meets(other))) {
                return Contradiction{one.place, other.place};
            }
        }
    }
    return std::nullopt;
}

} // namespace mimica
