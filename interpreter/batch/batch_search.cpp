#include "asmobj/support/limits.h"
#include "interpreter/batch/batch_evaluator.h"
#include "interpreter/builtins/neighbours.h"
#include "interpreter/builtins/summaries.h"
#include "interpreter/support/scoped_value.h"

#include <numeric>

// The part of BatchEvaluator that binds variables. Instead of backtracking, it tries the rest of a condition on all
// candidates at once. Draws do not depend on what was tried before, so it can then tell which would have been first.

namespace mimica {
namespace {

/// Counts the choice points of a condition. With more than one, the same match may be found twice.
std::size_t forksIn(const Term& term) {
    if (!term.binds || term.isSearch()) {
        return term.binds ? 1 : 0;
    }
    std::size_t forks = term.function == Function::And ? 0 : 2;
    std::ranges::for_each(term.arguments, [&](const Term& part) { forks += forksIn(part); });
    return forks;
}

/// A character never finds itself, and a variable that is bound to `only` is just tested.
bool isExcluded(AgentRef found, AgentRef actor, double only) {
    return found == actor || (only != nobody && pack(found) != only);
}

/// The candidate that would have this index if they were sorted by id.
AgentRef nthById(const State& state, std::span<AgentRef> candidates, std::size_t index) {
    constexpr std::size_t few = 32;
    if (candidates.size() > few || state.nextId > std::numeric_limits<std::int32_t>::max()) {
        std::ranges::nth_element(candidates, candidates.begin() + static_cast<std::ptrdiff_t>(index), {},
                                 [&](AgentRef agent) { return state.id(agent); });
        return candidates[index];
    }
    // For a few, counting the lower ids is quicker than sorting, which mispredicts half its branches. With short
    // numbers and a fixed length, the compiler compares several at once.
    std::array<std::int32_t, few> ids{};
    std::ranges::transform(candidates, ids.begin(),
                           [&](AgentRef agent) { return static_cast<std::int32_t>(state.id(agent)); });
    std::array<std::int32_t, few> lower{};
    for (const std::int32_t other : std::span(ids).first(candidates.size())) {
        for (std::size_t place = 0; place < few; ++place) {
            lower[place] += static_cast<std::int32_t>(other < ids[place]);
        }
    }
    return candidates[static_cast<std::size_t>(std::ranges::find(lower, static_cast<std::int32_t>(index)) -
                                               lower.begin())];
}

} // namespace

void BatchEvaluator::spend(std::size_t work) {
    constexpr std::size_t workForEach = 2048;
    static_assert(workForEach * batchSize <= limits::searchWork / 2);
    mWork += work;
    if (mWork > workForEach * mBatch.count || mWorkSpared + mMostSparedFor > limits::searchWork / 2) {
        throw BatchGivesUp();
    }
}

void BatchEvaluator::spare(Lane lane, std::uint64_t work) {
    mWorkSparedFor.resize(mBatch.count);
    mMostSparedFor = std::max(mMostSparedFor, mWorkSparedFor[actorOf(lane)] += work * mRepeats);
    spend(0);
}

void BatchEvaluator::spare(Lanes lanes, std::uint64_t work) {
    if (mFrame == &mRoot) {
        mWorkSpared += work * mRepeats;
        spend(0);
    } else {
        std::ranges::for_each(lanes, [&](Lane lane) { spare(lane, work); });
    }
}

std::size_t BatchEvaluator::holds(const Term& condition, std::span<Lane> lanes) {
    const ScopedValue keeping(mKeepsBindings, true);
    return solve(condition, nullptr, lanes);
}

std::size_t BatchEvaluator::solve(const Term& term, const Goal* rest, std::span<Lane> lanes) {
    const Goal goal{{&term, 1}, rest};
    return proceed(&goal, lanes);
}

std::size_t BatchEvaluator::proceed(const Goal* goal, std::span<Lane> lanes) {
    for (; goal != nullptr; goal = goal->next) {
        if (goal->collected != 0) {
            collect(*goal, lanes);
            return 0;
        }
        for (std::size_t index = 0; index < goal->terms.size() && !lanes.empty(); ++index) {
            const Term& term = goal->terms[index];
            if (!term.binds) {
                lanes = lanes.first(filter(term, lanes));
                continue;
            }
            const Goal later{goal->terms.subspan(index + 1), goal->next};
            const Goal* rest = later.terms.empty() ? later.next : &later;
            if (term.isSearch()) {
                return search(term, rest, lanes);
            }
            if (term.function == Function::Lowest) {
                return lowest(term, rest, lanes);
            }
            if (term.function == Function::And) {
                const Goal parts{term.arguments, rest};
                return proceed(&parts, lanes);
            }
            std::size_t passed = 0;
            for (const Term& option : term.arguments) {
                spend(lanes.size() - passed);
                if (mRepeats > 1) {
                    spare(lanes.subspan(passed), 1);
                }
                passed += solve(option, rest, lanes.subspan(passed));
            }
            return passed;
        }
    }
    return lanes.size();
}

bool BatchEvaluator::isUnbound(std::uint32_t variable, Lanes lanes) const {
    const double* agents = mFrame->variables[variable].agents;
    return agents == nullptr || std::ranges::all_of(lanes, [agents](Lane lane) { return agents[lane] == nobody; });
}

AgentRef BatchEvaluator::baseOf(double agent) const {
    const AgentRef base = unpack(agent);
    if (isNewborn(base) || !CrowdMap::covers(mView.state.position(base))) {
        throw BatchGivesUp();
    }
    return base;
}

const CrowdMap* BatchEvaluator::mapFor(const Term& search, Lanes lanes) const {
    // Filling the map costs about this many times less for each agent than a search saves.
    constexpr std::uint64_t gain = 8;
    const std::uint64_t searchers =
        std::uint64_t{mView.state.tables[mBatch.first.table].size()} * lanes.size() / mBatch.count;
    const bool pays = callsBuiltIn(mView.program, search, "Within") &&
                      searchers * gain >= populationOf(mView.program.classes, mView.state, search.classIndex);
    return pays ? mView.crowds.map(search.classIndex) : nullptr;
}

template <typename Use>
void BatchEvaluator::listWithin(const Term& search, const CrowdMap& map, Lanes lanes, const Use& use) {
    const std::span<const Values> arguments = argumentsOf(search, lanes);
    const Values bases = arguments[1];
    const Values distances = arguments[2];
    const double* bound = variable(search.variable).agents;
    for (std::size_t place = 0; place < lanes.size(); ++place) {
        const Lane lane = lanes[place];
        const AgentRef base = baseOf(bases[place]);
        std::span<AgentRef> near = mNearbyCache.find(actorOf(lane), {&map, base, reachOfWithin(distances[place])});
        spend(near.size() + 1);
        if (mRepeats > 1) {
            spare(lane, near.size() + 1);
        }
        const double only = bound == nullptr ? nobody : bound[lane];
        if (const AgentRef actor = mBatch.agent(actorOf(lane)); base != actor || only != nobody) {
            near = std::ranges::partition(near, [&](AgentRef found) { return isExcluded(found, actor, only); });
        }
        use(place, near);
    }
}

template <typename Use>
void BatchEvaluator::listCandidates(const Term& search, Lanes lanes, const Use& use) {
    if (const CrowdMap* map = mapFor(search, lanes)) {
        listWithin(search, *map, lanes, use);
        return;
    }
    const bool isWhole = listsAll(mView.program, search);
    const std::size_t population = populationOf(mView.program.classes, mView.state, search.classIndex);
    const bool seesCells = mPoseCache.canUseStencil(search);
    const std::span<const Values> columns = seesCells ? std::span<Values>() : argumentsOf(search, lanes);
    const std::span<double> arguments = mArena.take<double>(columns.size());
    const bool mayRepeat = search.op == Term::Op::Search && !mView.program.externals.isStandard(search.index);
    const double* bound = variable(search.variable).agents;
    for (std::size_t place = 0; place < lanes.size(); ++place) {
        const Lane lane = lanes[place];
        const AgentRef actor = mBatch.agent(actorOf(lane));
        const double only = bound == nullptr ? nobody : bound[lane];
        bool isBeyond = false;
        mFound.clear();
        if (isWhole && only != nobody) {
            mFound.push_back(unpack(only));
            spare(lane, population);
        } else if (seesCells) {
            mPoseCache.list(search, actorOf(lane), mFound);
            isBeyond = mPoseCache.looksBeyondEdge(*search.stencil, actorOf(lane));
        } else {
            std::ranges::transform(columns, arguments.begin(), [place](const Values& values) { return values[place]; });
            isBeyond = mSingleEvaluator.list(search, arguments, mFound) == Sight::BeyondEdge;
        }
        if (isBeyond && mFrame->beyond != nullptr) {
            mFrame->beyond[lane] = 1;
        }
        spend(mFound.size() + 1);
        if (mRepeats > 1) {
            spare(lane, mFound.size() + 1);
        }
        std::erase_if(mFound, [&](AgentRef found) { return isExcluded(found, actor, only); });
        if (mayRepeat) {
            std::ranges::sort(mFound, {}, pack);
            mFound.erase(std::unique(mFound.begin(), mFound.end()), mFound.end());
        }
        use(place, std::span(mFound));
    }
}

std::span<std::uint32_t> BatchEvaluator::candidateCounts(const Term& search, Lanes lanes) {
    const std::span<std::uint32_t> counts = mArena.take<std::uint32_t>(lanes.size());
    const Arena::Scope scope(mArena);
    const bool isFree = isUnbound(search.variable, lanes);
    if (isFree && mPoseCache.canUseStencil(search)) {
        const Lanes actors = actorsOf(lanes);
        mPoseCache.count(search, actors, counts);
        spend(lanes.size() + std::reduce(counts.begin(), counts.end(), std::size_t{0}));
        if (mRepeats > 1) {
            spare(lanes, std::ranges::max(counts) + 1);
        }
        for (std::size_t place = 0; mFrame->beyond != nullptr && place < lanes.size(); ++place) {
            mFrame->beyond[lanes[place]] |=
                static_cast<int>(mPoseCache.looksBeyondEdge(*search.stencil, actors[place]));
        }
    } else if (isFree && listsAll(mView.program, search)) {
        std::uint32_t others = 0;
        for (const std::uint32_t member : mView.program.classes[search.classIndex].family) {
            others += mView.state.tables[member].size() - (member == mBatch.first.table ? 1 : 0);
        }
        std::ranges::fill(counts, others);
        spend(lanes.size());
        spare(lanes, others + 2);
    } else {
        listCandidates(search, lanes, [&](std::size_t place, std::span<const AgentRef> found) {
            counts[place] = static_cast<std::uint32_t>(found.size());
        });
    }
    return counts;
}

std::optional<std::uint32_t> BatchEvaluator::maxCandidates(const Term& search, Lanes lanes) {
    const bool isPlain = mFrame == &mRoot && isUnbound(search.variable, lanes) && mPoseCache.canUseStencil(search);
    const std::optional<std::uint32_t> most = isPlain ? mPoseCache.mostFound(search) : std::nullopt;
    if (most) {
        spare(lanes, *most + 1);
        spend(lanes.size());
    }
    return most;
}

const Term* BatchEvaluator::plainlyCounted(const Term& term) {
    const bool isPlain = term.op == Term::Op::Standard && term.function == Function::Count &&
                         term.arguments[1].isSearch() && term.arguments[1].variable == term.arguments[0].variable;
    return isPlain ? &term.arguments[1] : nullptr;
}

std::size_t BatchEvaluator::search(const Term& term, const Goal* rest, std::span<Lane> lanes) {
    const Arena::Scope scope(mArena);
    const bool asksWho = term.isFoundUsed && (mKeepsBindings || rest != nullptr);
    if (!asksWho || mPoseCache.canUseStencil(term)) {
        std::optional<std::uint32_t> most = mFrame->beyond == nullptr ? maxCandidates(term, lanes) : std::nullopt;
        if (most) {
            lanes = lanes.first(mPoseCache.filter(term, lanes, ~std::uint64_t{1}));
        } else {
            const std::span<const std::uint32_t> counts = candidateCounts(term, lanes);
            lanes = lanes.first(filterBy(lanes, [counts](std::size_t place) { return counts[place] > 0; }));
            most = rest == nullptr ? 0 : std::ranges::max(counts);
        }
        if (lanes.empty() || !asksWho) {
            const ScopedValue repeating(mRepeats, std::min<std::uint64_t>(mRepeats * *most, limits::searchWork));
            return lanes.empty() ? 0 : proceed(rest, lanes);
        }
    }
    if (listsAll(mView.program, term) && isUnbound(term.variable, lanes)) {
        return searchRoster(term, rest, lanes);
    }
    if (rest == nullptr) {
        return pickAny(term, lanes);
    }
    return tryListed(term.variable, term.place, rest, lanes,
                     [&](const auto& use) { listCandidates(term, lanes, use); });
}

std::size_t BatchEvaluator::pickAny(const Term& term, std::span<Lane> lanes) {
    const std::span<std::uint8_t> passed = mArena.take<std::uint8_t>(lanes.size());
    double* const agents = variable(term.variable).agents;
    listCandidates(term, lanes, [&](std::size_t place, std::span<AgentRef> found) {
        passed[place] = static_cast<std::uint8_t>(!found.empty());
        if (!found.empty() && agents != nullptr) {
            const Lane lane = lanes[place];
            agents[lane] =
                pack(found.size() == 1 ? found[0]
                                       : nthById(mView.state, found, pick(actorOf(lane), term.place, 0, found.size())));
        }
    });
    return filterBy(lanes, [&](std::size_t place) { return passed[place] != 0; });
}

BatchEvaluator::Frame BatchEvaluator::descend(std::span<const Pair> pairs, std::uint32_t variable) {
    const auto column = [&]<typename Get>(const Get& get) {
        const auto values = mArena.take<std::invoke_result_t<Get, Pair>>(pairs.size());
        std::ranges::transform(pairs, values.begin(), get);
        return values.data();
    };
    const Frame inner{pairs.size(),
                      mArena.copyOf<Binding>(mFrame->variables),
                      mFrame,
                      column([](const Pair& pair) { return pair.owner; }),
                      column([this](const Pair& pair) { return actorOf(pair.owner); }),
                      mFrame->beyond == nullptr ? nullptr : mArena.filled(pairs.size(), std::uint8_t{0}).data()};
    for (Binding& binding : inner.variables) {
        if (&binding == &inner.variables[variable]) {
            binding.agents = column([](const Pair& pair) { return pair.agent; });
        } else if (binding.agents != nullptr) {
            spend(pairs.size());
            binding.agents = column([agents = binding.agents](const Pair& pair) { return agents[pair.owner]; });
        }
    }
    return inner;
}

void BatchEvaluator::tryPairs(std::span<const Pair> pairs, std::uint32_t variable, std::optional<std::uint64_t> place,
                              const Goal* rest, std::span<std::uint8_t> passed) {
    const Arena::Scope scope(mArena);
    Frame inner = descend(pairs, variable);
    const std::span<Lane> lanes = mArena.take<Lane>(pairs.size());
    std::iota(lanes.begin(), lanes.end(), 0);
    Lanes passers;
    {
        const ScopedValue inside(mFrame, &inner);
        passers = lanes.first(proceed(rest, lanes));
    }
    if (!mKeepsBindings && mFrame->beyond == nullptr) {
        std::ranges::for_each(passers, [&](Lane lane) { passed[pairs[lane].owner] = 1; });
        return;
    }
    const std::span<std::uint8_t> passes = mArena.filled(pairs.size(), std::uint8_t{0});
    std::ranges::for_each(passers, [&](Lane lane) { passes[lane] = 1; });
    std::iota(lanes.begin(), lanes.end(), 0);
    for (std::size_t first = 0, last = 0; first < pairs.size(); first = last) {
        const Lane owner = pairs[first].owner;
        while (last < pairs.size() && pairs[last].owner == owner) {
            ++last;
        }
        const auto winner = firstToPass(owner, lanes.subspan(first, last - first), inner, variable, place, passes);
        passed[owner] = static_cast<std::uint8_t>(winner.has_value());
        for (std::size_t index = 0; winner && mKeepsBindings && index < inner.variables.size(); ++index) {
            if (double* agents = mFrame->variables[index].agents) {
                agents[owner] = inner.variables[index].agents[*winner];
            }
        }
    }
}

std::optional<Lane> BatchEvaluator::firstToPass(Lane owner, std::span<Lane> tries, const Frame& inner,
                                                std::uint32_t variable, std::optional<std::uint64_t> place,
                                                std::span<const std::uint8_t> passes) {
    const auto passers = std::ranges::count_if(tries, [&](Lane lane) { return passes[lane] != 0; });
    const bool orderMatters = place && tries.size() > 1 && passers > (inner.beyond != nullptr ? 0 : 1);
    if (orderMatters) {
        const double* agents = inner.variables[variable].agents;
        std::ranges::sort(tries, {}, [&](Lane lane) { return mView.state.id(unpack(agents[lane])); });
    }
    for (std::size_t tried = 0; tried < tries.size(); ++tried) {
        // Under a negation no order is drawn.
        if (orderMatters && mKeepsBindings) {
            std::swap(tries[tried], tries[tried + pick(actorOf(owner), *place, tried, tries.size() - tried)]);
        }
        if (inner.beyond != nullptr) {
            mFrame->beyond[owner] |= inner.beyond[tries[tried]];
        }
        if (passes[tries[tried]] != 0) {
            return tries[tried];
        }
    }
    return std::nullopt;
}

void BatchEvaluator::collect(const Goal& goal, Lanes lanes) {
    const double* agents = variable(goal.collected).agents;
    for (std::size_t place = 0; agents != nullptr && place < lanes.size(); ++place) {
        Pair match{lanes[place], agents[lanes[place]]};
        for (const Frame* frame = mFrame; frame != goal.home; frame = frame->outer) {
            match.owner = frame->owners[match.owner];
        }
        if (match.agent != nobody) {
            mMatches.push_back(match);
        }
    }
}

std::span<BatchEvaluator::Pair> BatchEvaluator::matches(std::uint32_t variable, const Term& condition, Lanes lanes) {
    const std::size_t first = mMatches.size();
    const ScopedValue keeping(mKeepsBindings, false);
    const ScopedValue watching(mFrame->beyond, nullptr);
    const ScopedValue negated(mIsNegated, true);
    const Goal collecting{{}, nullptr, variable, mFrame};
    static_cast<void>(solve(condition, &collecting, mArena.copyOf(lanes)));
    std::span<Pair> found = mArena.copyOf<Pair>(std::span(mMatches).subspan(first));
    mMatches.resize(first);
    if (forksIn(condition) > 1) {
        const auto key = [](const Pair& pair) { return std::pair(pair.owner, pair.agent); };
        std::ranges::sort(found, {}, key);
        found = found.first(found.size() - std::ranges::unique(found, {}, key).size());
    }
    return found;
}

Values BatchEvaluator::count(const Term& call, Lanes lanes, double* buffer) {
    const std::uint32_t counted = call.arguments[0].variable;
    const Term& condition = call.arguments[1];
    if (plainlyCounted(call) != nullptr) {
        const ScopedValue watching(mFrame->beyond, nullptr);
        const ScopedValue negated(mIsNegated, true);
        std::ranges::transform(candidateCounts(condition, lanes), buffer,
                               [](std::uint32_t count) { return static_cast<std::int32_t>(count); });
        return Values::each(buffer);
    }
    const std::span<std::uint32_t> counts = mArena.filled(mFrame->size, 0U);
    for (const Pair& match : matches(counted, condition, lanes)) {
        ++counts[match.owner];
    }
    std::ranges::transform(lanes, buffer, [&](Lane lane) { return counts[lane]; });
    return Values::each(buffer);
}

} // namespace mimica
