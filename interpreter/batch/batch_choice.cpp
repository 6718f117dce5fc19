#include "interpreter/batch/batch_evaluator.h"
#include "interpreter/builtins/summaries.h"
#include "interpreter/support/scoped_value.h"

#include <numeric>

// The part of BatchEvaluator that chooses one of many: anyone of a class, the nearest, or the lowest by any measure.

namespace mimica {

std::size_t BatchEvaluator::searchRoster(const Term& term, const Goal* rest, std::span<Lane> lanes) {
    const Roster& roster = mView.crowds.roster(term.classIndex);
    const bool isListed = isSought(mView.program, term, mBatch.first.table);
    const std::size_t count = roster.size() - (isListed ? 1 : 0);
    spare(lanes, roster.size() + 1);
    std::size_t passed = 0;
    for (Roster::Tries tries; tries.first < count && passed < lanes.size(); tries = tries.next(count)) {
        const Arena::Scope scope(mArena);
        const std::span<Lane> left = lanes.subspan(passed);
        spend(left.size() * (tries.last - tries.first));
        passed += tryListed(term.variable, std::nullopt, rest, left, [&](const auto& use) {
            for (std::size_t place = 0; place < left.size(); ++place) {
                const Lane actor = actorOf(left[place]);
                const auto pickNext = [&](std::size_t tried, std::size_t untried) {
                    return mIsNegated ? 0 : pick(actor, term.place, tried, untried);
                };
                mFound.clear();
                roster.list({mIds[actor], isListed}, tries, pickNext, mFound);
                use(place, mFound);
            }
        });
    }
    return passed;
}

std::span<BatchEvaluator::Pair> BatchEvaluator::nearMatches(const NearestSearch& nearest, const CrowdMap& map,
                                                            Lanes lanes) {
    std::ranges::for_each(nearest.fixedParts, [&](const Term* part) { static_cast<void>(evaluate(*part, lanes)); });
    spare(lanes, populationOf(mView.program.classes, mView.state, nearest.search->classIndex) + 1);
    const ScopedValue keeping(mKeepsBindings, false);
    const ScopedValue watching(mFrame->beyond, nullptr);
    const Goal collecting{{}, nullptr, nearest.search->variable, mFrame};
    const Goal tests{nearest.tests, &collecting};
    const std::size_t first = mMatches.size();
    const std::span<std::uint8_t> matched = mArena.filled(mFrame->size, std::uint8_t{0});
    std::span<Lane> left = mArena.copyOf(lanes);
    for (double reach = map.firstReach(); !left.empty(); reach = map.widened(reach)) {
        const Arena::Scope scope(mArena);
        const std::size_t before = mMatches.size();
        const Values bases = agents(nearest.base, left, mArena.take<double>(left.size()).data());
        tryListed(collecting.collected, std::nullopt, &tests, left, [&](const auto& use) {
            for (std::size_t place = 0; place < left.size(); ++place) {
                const Point centre = mView.state.position(baseOf(bases[place]));
                const std::size_t count = map.list({centre, reach, mBatch.agent(actorOf(left[place]))}, mFound);
                spend(count + 1);
                use(place, std::span(mFound).first(count));
            }
        });
        std::ranges::for_each(std::span(mMatches).subspan(before),
                              [&](const Pair& match) { matched[match.owner] = 1; });
        left = left.first(
            std::isinf(reach) ? 0 : filterBy(left, [&](std::size_t place) { return matched[left[place]] == 0; }));
    }
    const std::span<Pair> found = mArena.copyOf<Pair>(std::span(mMatches).subspan(first));
    mMatches.resize(first);
    return found;
}

std::span<BatchEvaluator::Pair> BatchEvaluator::contenders(const Term& call, Lanes lanes) {
    const std::uint32_t chosen = call.arguments[0].variable;
    const std::optional<NearestSearch> nearest = NearestSearch::of(mView.program, call);
    const CrowdMap* map = nearest && isUnbound(chosen, lanes) ? mView.crowds.map(nearest->search->classIndex) : nullptr;
    return map != nullptr ? nearMatches(*nearest, *map, lanes) : matches(chosen, call.arguments[1], lanes);
}

std::span<BatchEvaluator::Pair> BatchEvaluator::keepLowest(const Term& call, std::span<Pair> pairs) {
    Frame inner = descend(pairs, call.arguments[0].variable);
    const std::span<Lane> all = mArena.take<Lane>(pairs.size());
    std::iota(all.begin(), all.end(), 0);
    Values values;
    {
        const ScopedValue inside(mFrame, &inner);
        values = evaluate(call.arguments[2], all);
    }
    const std::span<double> least = mArena.filled(mFrame->size, std::numeric_limits<double>::infinity());
    for (const Lane lane : all) {
        least[pairs[lane].owner] = std::min(least[pairs[lane].owner], values[lane]);
        if (inner.beyond != nullptr) {
            mFrame->beyond[pairs[lane].owner] |= inner.beyond[lane];
        }
    }
    const std::span<std::uint32_t> ties = mArena.filled(mFrame->size, 0U);
    std::size_t kept = 0;
    for (const Lane lane : all) {
        const Pair pair = pairs[kept] = pairs[lane];
        const auto isLeast = static_cast<std::uint32_t>(values[lane] == least[pair.owner]);
        ties[pair.owner] += isLeast;
        kept += isLeast;
    }
    // Only the lanes with a tie need a draw. Their pairs go last.
    const std::span<Pair> tied =
        std::ranges::partition(pairs.first(kept), [&](const Pair& pair) { return ties[pair.owner] == 1; });
    std::ranges::sort(tied, {},
                      [this](const Pair& pair) { return std::pair(pair.owner, mView.state.id(unpack(pair.agent))); });
    std::size_t picked = kept - tied.size();
    for (std::size_t first = 0; first < tied.size();) {
        const Lane owner = tied[first].owner;
        pairs[picked++] = tied[first + pick(actorOf(owner), call.place, 0, ties[owner])];
        first += ties[owner];
    }
    return pairs.first(picked);
}

std::size_t BatchEvaluator::lowest(const Term& call, const Goal* rest, std::span<Lane> lanes) {
    const Arena::Scope scope(mArena);
    const std::uint32_t chosen = call.arguments[0].variable;
    const Term& condition = call.arguments[1];
    // The condition is solved again for each chosen agent, so that its other variables are bound too. A plain Within
    // has none, so it is enough to count its work twice.
    const bool isPlain =
        callsBuiltIn(mView.program, condition, "Within") && condition.variable == chosen &&
        std::ranges::all_of(condition.arguments, [](const Term& part) { return part.arguments.empty(); });
    std::span<Pair> pairs;
    {
        const ScopedValue repeating(mRepeats, isPlain ? 2 * mRepeats : mRepeats);
        pairs = contenders(call, lanes);
    }
    if (pairs.empty()) {
        return 0;
    }
    const Goal again{{&condition, 1}, rest};
    const std::span<std::uint8_t> passed = mArena.filled(mFrame->size, std::uint8_t{0});
    tryPairs(keepLowest(call, pairs), chosen, std::nullopt, isPlain ? rest : &again, passed);
    return filterBy(lanes, [&](std::size_t place) { return passed[lanes[place]] != 0; });
}

} // namespace mimica
