#include "interpreter/resolve/firing_queue.h"

#include "interpreter/resolve/firing_record.h"
#include "interpreter/resolve/rivals.h"
#include "interpreter/support/radix_sort.h"

namespace mimica {

void FiringQueue::beginStep(const StepOptions& options) {
    mOptions = &options;
    mNoted.assign(options.activity != nullptr ? mProgram.origins.size() : 0, false);
}

void FiringQueue::offer(const Proposals& proposals) {
    for (const Firing& firing : proposals.firings) {
        offer(firing, proposals.effectsOf(firing));
    }
}

void FiringQueue::list(const Proposals& proposals, const Chance& chance) {
    const bool isDrawn = !chance.isExhaustive();
    for (const Firing& firing : proposals.firings) {
        const bool isRanked = !mQueue.empty() && mQueue.back().firing->actor == firing.actor;
        const double rank = isRanked ? mQueue.back().rank : isDrawn ? chance.unit({mState.step, firing.actor}) : 0;
        mQueue.push_back({rank, &firing, proposals.effectsOf(firing).data()});
    }
}

void FiringQueue::rankRivals(const Chance& chance) {
    std::vector<ProposedFiring> firings;
    for (const QueuedFiring& queued : mQueue) {
        firings.emplace_back(queued.firing->actor, std::span(queued.effects, queued.firing->effectCount));
    }
    std::map<AgentId, double> ranks;
    for (std::vector<AgentId>& group : rivalsAmong(mProgram, mState, firings)) {
        rankByChance(std::move(group), chance, mState.step, ranks);
    }
    std::ranges::for_each(mQueue, [&](QueuedFiring& queued) { queued.rank = ranks.at(queued.firing->actor); });
}

void FiringQueue::offerByRank(const Chance& chance) {
    if (!mQueue.empty() && mQueue.front().firing->actor != mQueue.back().firing->actor && chance.isExhaustive()) {
        rankRivals(chance);
    }
    const auto standing = [](const QueuedFiring& one) {
        return std::tie(one.rank, one.firing->actor, one.firing->order);
    };
    radixSort(
        mQueue, mSortBuffer, [](const QueuedFiring& one) { return rankKey(one.rank); },
        [&](const QueuedFiring& a, const QueuedFiring& b) { return standing(a) < standing(b); });
    constexpr std::size_t ahead = 8;
    for (std::size_t index = 0; index < mQueue.size(); ++index) {
        // In order of rank the firings are scattered over memory, so they are prefetched.
        const QueuedFiring& later = mQueue[std::min(index + ahead, mQueue.size() - 1)];
        __builtin_prefetch(later.firing);
        __builtin_prefetch(later.effects);
        const QueuedFiring& queued = mQueue[index];
        offer(*queued.firing, {queued.effects, queued.firing->effectCount});
    }
    mQueue.clear();
}

void FiringQueue::note(std::uint32_t origin, std::optional<AgentId> actor) {
    Activity* activity = mOptions->activity;
    if (activity == nullptr) {
        return;
    }
    activity->hasProposals = true;
    if (actor && !mNoted[origin]) {
        mNoted[origin] = true;
        activity->fired.try_emplace(mProgram.origins[origin].id, *actor);
    }
    if (activity->watched != 0 && actor == activity->watched) {
        activity->firedByWatched.insert(mProgram.origins[origin].id);
    }
}

void FiringQueue::offer(const Firing& firing, std::span<const Effect> effects) {
    const Arbiter::Decision decision = mArbiter.offer(firing, effects);
    note(firing.origin, decision.verdict == Verdict::Taken ? std::optional(firing.actor) : std::nullopt);
    if (Trace* trace = mOptions->trace) {
        trace->push_back(recordOf(mProgram, mState, firing, effects, decision));
        if (mOptions->listsUpdates && trace->size() <= StepOptions::mostListed) {
            trace->back().updates = updatesOf(mProgram, mState, effects);
        }
        for (const Effect& effect : mOptions->listsEffects ? effects : std::span<const Effect>()) {
            trace->back().effects.emplace_back(effect, effect.changesAgent() ? mState.id(effect.target) : 0);
        }
    }
}

} // namespace mimica
