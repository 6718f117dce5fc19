#include "asmobj/support/decimals.h"
#include "asmobj/support/limits.h"
#include "interpreter/builtins/summaries.h"
#include "interpreter/evaluate/crowds.h"
#include "interpreter/evaluate/evaluator.h"
#include "interpreter/evaluate/search_forms.h"
#include "interpreter/support/scoped_value.h"

#include <algorithm>

// The half of Evaluator that binds variables, by backtracking.

namespace mimica {

void Evaluator::release(std::size_t mark) {
    for (; mBound.size() > mark; mBound.pop_back()) {
        mVariables[mBound.back()] = nobody;
    }
}

bool Evaluator::negation(const Term& term) {
    const bool wasNegated = std::exchange(mNegated, true);
    const bool wasBeyond = std::exchange(mBeyondEdge, false);
    const bool result = evaluate(term) == 0 && !mBeyondEdge;
    mNegated = wasNegated;
    mBeyondEdge = mBeyondEdge || wasBeyond;
    return result;
}

bool Evaluator::solve(const Term& term, const Goal* rest) {
    const Goal goal{{&term, 1}, rest};
    return proceed(&goal);
}

bool Evaluator::proceed(const Goal* goal) {
    for (; goal != nullptr; goal = goal->next) {
        if (goal->collected != 0) {
            if (const double found = mVariables[goal->collected]; found != nobody) {
                mMatches.push_back(unpack(found));
            }
            return false;
        }
        for (std::size_t i = 0; i < goal->terms.size(); ++i) {
            const Term& term = goal->terms[i];
            if (!term.binds) {
                if (evaluate(term) == 0) {
                    return false;
                }
                continue;
            }
            const Goal rest{goal->terms.subspan(i + 1), goal->next};
            if (term.op != Term::Op::Standard) {
                return search(term, &rest);
            }
            if (term.function == Function::Lowest) {
                return lowest(term, &rest);
            }
            if (term.function == Function::And) {
                const Goal parts{term.arguments, &rest};
                return proceed(&parts);
            }
            return std::ranges::any_of(term.arguments, [&](const Term& option) {
                spend(1);
                return solve(option, &rest);
            });
        }
    }
    return true;
}

void Evaluator::spend(std::size_t work) {
    mWork += work;
    if (mWork > limits::searchWork) {
        refuse(Problem::TooMuchSearching, std::to_string(limits::searchWork));
    }
}

bool Evaluator::search(const Term& term, const Goal* rest) {
    // A variable that is bound already is tested, not bound anew; and a character never finds itself.
    const double bound = mVariables[term.variable];
    if (mCrowds != nullptr && mActor && listsAll(mProgram, term)) {
        // The limit counts every candidate, listed or not.
        spend(populationOf(mProgram.classes, mState, term.classIndex) + 1);
        return bound == nobody ? searchRoster(term, rest)
                               : unpack(bound) != mActor && !isNewborn(unpack(bound)) && proceed(rest);
    }
    const std::size_t first = mCandidates.size();
    gatherCandidates(term);
    spend(mCandidates.size() - first + 1);

    const auto begin = mCandidates.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = std::remove_if(begin, mCandidates.end(), [&](AgentRef candidate) {
        return candidate == mActor || (bound != nobody && pack(candidate) != bound);
    });
    // Ordering by id makes the pick independent of how agents happen to be stored.
    std::sort(begin, end, [this](AgentRef a, AgentRef b) { return mState.id(a) < mState.id(b); });
    mCandidates.erase(std::unique(begin, end), mCandidates.end());

    const bool isOrdered = !mNegated && (term.isFoundUsed || !mChance.isExhaustive());
    if (isOrdered && mCandidates.size() > first + 1 && mChance.isExhaustive()) {
        keepFitting(term, rest, first);
    }
    const std::size_t count = mCandidates.size() - first;
    bool found = false;
    for (std::size_t tried = 0; tried < count && !found; ++tried) {
        // Under a negation only existence matters, so no order is drawn.
        if (isOrdered) {
            std::swap(mCandidates[first + tried], mCandidates[first + tried + pick(term.place, tried, count - tried)]);
        }
        found = tryCandidate(term.variable, mCandidates[first + tried], rest);
    }
    mCandidates.resize(first);
    return found;
}

bool Evaluator::searchRoster(const Term& term, const Goal* rest) {
    const Roster& roster = mCrowds->roster(term.classIndex);
    const Roster::Searcher searcher{mState.id(*mActor), isSought(mProgram, term, mActor->table)};
    const std::size_t count = roster.size() - (searcher.isListed ? 1 : 0);
    const auto pickNext = [&](std::size_t tried, std::size_t left) {
        return mNegated ? 0 : pick(term.place, tried, left);
    };
    const std::size_t first = mCandidates.size();
    bool found = false;
    for (Roster::Tries tries; tries.first < count && !found; tries = tries.next(count)) {
        roster.list(searcher, tries, pickNext, mCandidates);
        for (std::size_t index = first; index < mCandidates.size() && !found; ++index) {
            found = tryCandidate(term.variable, mCandidates[index], rest);
        }
        mCandidates.resize(first);
    }
    return found;
}

bool Evaluator::tryCandidate(std::uint32_t variable, AgentRef candidate, const Goal* rest) {
    const std::size_t before = mark();
    if (mVariables[variable] == nobody) {
        mVariables[variable] = pack(candidate);
        mBound.push_back(variable);
    }
    const bool found = proceed(rest);
    if (!found) {
        release(before);
    }
    return found;
}

void Evaluator::keepFitting(const Term& term, const Goal* rest, std::size_t first) {
    const ScopedValue unordered(mNegated, true);
    const std::size_t before = mark();
    const std::size_t last = mCandidates.size();
    std::size_t kept = first;
    for (std::size_t index = first; index < last; ++index) {
        mVariables[term.variable] = pack(mCandidates[index]);
        mBound.push_back(term.variable);
        if (proceed(rest)) {
            mCandidates[kept++] = mCandidates[index];
        }
        release(before);
    }
    mCandidates.resize(kept);
}

std::size_t Evaluator::gatherMatches(std::uint32_t variable, const Term& condition) {
    const std::size_t first = mMatches.size();
    // All matches are wanted, so no random order is drawn. A search beyond an edge simply has no matches.
    const bool wasNegated = std::exchange(mNegated, true);
    const bool wasBeyond = mBeyondEdge;
    const Goal collect{{}, nullptr, variable};
    static_cast<void>(solve(condition, &collect));
    mNegated = wasNegated;
    mBeyondEdge = wasBeyond;
    const auto begin = mMatches.begin() + static_cast<std::ptrdiff_t>(first);
    std::sort(begin, mMatches.end(), [this](AgentRef a, AgentRef b) { return mState.id(a) < mState.id(b); });
    mMatches.erase(std::unique(begin, mMatches.end()), mMatches.end());
    return first;
}

std::vector<AgentRef> Evaluator::matches(std::uint32_t variable, const Term& condition) {
    const std::size_t first = gatherMatches(variable, condition);
    std::vector<AgentRef> found(mMatches.begin() + static_cast<std::ptrdiff_t>(first), mMatches.end());
    mMatches.resize(first);
    return found;
}

double Evaluator::summary(const Term& call) {
    const std::uint32_t variable = call.arguments[0].variable;
    const std::size_t first = gatherMatches(variable, call.arguments[1]);
    const std::size_t last = mMatches.size();
    double result = 0;
    for (std::size_t index = first; index < last; ++index) {
        const ScopedValue each(mVariables[variable], pack(mMatches[index]));
        const double value = evaluate(call.arguments[2]);
        if (index == first || call.function == Function::SumOf) {
            result = decimalSum(result, value);
        } else {
            result = call.function == Function::MinOf ? std::min(result, value) : std::max(result, value);
        }
    }
    mMatches.resize(first);
    return result;
}

bool Evaluator::anyFails(std::span<const Term* const> terms) const {
    try {
        // A failure leaves an evaluator in disorder, so a copy tries.
        std::ranges::for_each(terms, [this](const Term* term) { static_cast<void>(Evaluator(*this).evaluate(*term)); });
        return false;
    } catch (const Failure&) {
        return true;
    }
}

std::optional<std::vector<AgentRef>> Evaluator::nearMatches(const Term& call) {
    const std::uint32_t variable = call.arguments[0].variable;
    const bool mayApply = mCrowds != nullptr && mActor && mVariables[variable] == nobody;
    const std::optional<NearestSearch> nearest = mayApply ? NearestSearch::of(mProgram, call) : std::nullopt;
    const double base = nearest ? mVariables[nearest->base] : nobody;
    if (base == nobody || isNewborn(unpack(base)) || anyFails(nearest->fixedParts)) {
        return std::nullopt;
    }
    const Point centre = mState.position(unpack(base));
    const CrowdMap* map = mCrowds->map(nearest->search->classIndex);
    if (map == nullptr || !CrowdMap::covers(centre)) {
        return std::nullopt;
    }
    spend(populationOf(mProgram.classes, mState, nearest->search->classIndex) + 1);
    const Goal tests{nearest->tests, nullptr};
    std::vector<AgentRef> found;
    const auto fails = [&](AgentRef candidate) {
        const ScopedValue trying(mVariables[variable], pack(candidate));
        return !proceed(&tests);
    };
    for (double reach = map->firstReach();; reach = map->widened(reach)) {
        found.resize(map->list({centre, reach, *mActor}, found));
        std::erase_if(found, fails);
        if (!found.empty() || std::isinf(reach)) {
            std::ranges::sort(found, {}, [this](AgentRef agent) { return mState.id(agent); });
            return found;
        }
    }
}

bool Evaluator::lowest(const Term& call, const Goal* rest) {
    const std::uint32_t variable = call.arguments[0].variable;
    const double outer = mVariables[variable];
    std::vector<AgentRef> best;
    double least = std::numeric_limits<double>::infinity();
    std::optional<std::vector<AgentRef>> near = nearMatches(call);
    for (const AgentRef match : near ? std::move(*near) : matches(variable, call.arguments[1])) {
        mVariables[variable] = pack(match);
        const double value = evaluate(call.arguments[2]);
        if (value < least) {
            least = value;
            best.clear();
        }
        if (value == least) {
            best.push_back(match);
        }
    }
    mVariables[variable] = outer;
    if (best.empty()) {
        return false;
    }
    const std::size_t before = mark();
    if (outer == nobody) {
        mVariables[variable] = pack(best[pick(call.place, 0, best.size())]);
        mBound.push_back(variable);
    }
    // Solve the condition again for the chosen agent, so that its other variables are bound too.
    const bool found = solve(call.arguments[1], rest);
    if (!found) {
        release(before);
    }
    return found;
}

} // namespace mimica
