#include "interpreter/resolve/rivals.h"

#include <algorithm>
#include <numeric>

namespace mimica {
namespace {

/// Groups the firings that may clash, with a union-find structure over their indices.
class Rivalries {
public:
    Rivalries(const Program& program, const State& state, std::span<const ProposedFiring> firings)
        : mProgram(program), mState(state), mLeaders(firings.size()) {
        std::iota(mLeaders.begin(), mLeaders.end(), 0);
        for (std::size_t firing = 0; firing < firings.size(); ++firing) {
            if (firing > 0 && firings[firing].first == firings[firing - 1].first) {
                join(firing, firing - 1);
            }
            note(firing, firings[firing].second);
        }
        joinSetters();
        joinNeighbours();
    }

    std::size_t leaderOf(std::size_t firing) {
        while (mLeaders[firing] != firing) {
            firing = mLeaders[firing] = mLeaders[mLeaders[firing]];
        }
        return firing;
    }

private:
    void join(std::size_t one, std::size_t other) { mLeaders[leaderOf(one)] = leaderOf(other); }

    /// Puts a firing into one group with all others that claim the same agent, or a change of scene.
    void claim(std::size_t firing, double thing) { join(firing, mClaims.try_emplace(thing, firing).first->second); }

    void note(std::size_t firing, std::span<const Effect> effects) {
        constexpr double theScene = -1;
        // Where the firing would put each character that is or may become solid.
        std::map<double, Point> ends;
        for (const Effect& effect : effects) {
            const bool isCommand = effect.kind == Effect::Kind::Command;
            const bool becomes = isCommand && effect.command == Command::Become;
            if (isCommand && (effect.command == Command::GoToScene || effect.command == Command::RestartScene ||
                              effect.command == Command::Travel)) {
                claim(firing, theScene);
            } else if (effect.target == world && effect.kind == Effect::Kind::Set) {
                mSetters[effect.slot].emplace_back(firing, effect.value);
            } else if (effect.changesAgent()) {
                claim(firing, pack(effect.target));
            }
            if (effect.target != world && (!isCommand || becomes) &&
                (mProgram.makesSolid || mProgram.classes[effect.target.table].body.solid)) {
                noteSolid(firing, effect, ends);
            }
        }
        std::ranges::for_each(ends, [&](const auto& end) { mPlaces.emplace_back(firing, end.second); });
    }

    void noteSolid(std::size_t firing, const Effect& effect, std::map<double, Point>& ends) {
        const bool isPosition =
            (effect.kind == Effect::Kind::Set || effect.kind == Effect::Kind::Add) && effect.slot <= slot::posY;
        if (!isPosition && (effect.kind == Effect::Kind::Set || effect.kind == Effect::Kind::Add)) {
            return;
        }
        const bool isNew = isNewborn(effect.target);
        const auto [end, isFirst] =
            ends.try_emplace(pack(effect.target), isNew ? Point() : mState.position(effect.target));
        if (isFirst && !isNew) {
            mPlaces.emplace_back(firing, end->second);
        }
        if (effect.kind == Effect::Kind::Set) {
            (effect.slot == slot::posX ? end->second.x : end->second.y) = effect.value;
        } else if (effect.kind == Effect::Kind::Add) {
            mSlide = std::max(mSlide, mSlides[pack(effect.target)] += std::abs(effect.value));
        }
    }

    /// Groups the firings that set the same world variable, unless they all set the same value.
    void joinSetters() {
        for (const auto& [variable, setters] : mSetters) {
            if (std::ranges::count(setters, setters.front().second, &std::pair<std::size_t, double>::second) <
                std::ssize(setters)) {
                std::ranges::for_each(setters,
                                      [&, first = setters.front().first](const auto& one) { join(one.first, first); });
            }
        }
    }

    void joinNeighbours() {
        Point reach;
        for (const std::uint32_t type : mProgram.solidClasses) {
            reach = {std::max(reach.x, mProgram.classes[type].body.size.x),
                     std::max(reach.y, mProgram.classes[type].body.size.y)};
        }
        for (auto one = mPlaces.begin(); one != mPlaces.end(); ++one) {
            for (auto other = mPlaces.begin(); other != one; ++other) {
                const Point way = mState.space.offset(one->second, other->second);
                if (std::abs(way.x) < reach.x + 2 * mSlide && std::abs(way.y) < reach.y + 2 * mSlide) {
                    join(one->first, other->first);
                }
            }
        }
    }

    const Program& mProgram;
    const State& mState;
    std::vector<std::size_t> mLeaders;
    std::map<double, std::size_t> mClaims;
    /// For each world variable, the firings that set it and their values.
    std::map<std::uint32_t, std::vector<std::pair<std::size_t, double>>> mSetters;
    /// The places that solids come from and go to, each with its firing.
    std::vector<std::pair<std::size_t, Point>> mPlaces;
    /// How far additions to its position can take each solid beyond mPlaces, and the greatest such distance.
    std::map<double, double> mSlides;
    double mSlide = 0;
};

} // namespace

std::vector<std::vector<AgentId>> rivalsAmong(const Program& program, const State& state,
                                              std::span<const ProposedFiring> firings) {
    Rivalries rivalries(program, state, firings);
    std::vector<std::vector<AgentId>> groups(firings.size());
    for (std::size_t firing = 0; firing < firings.size(); ++firing) {
        if (firing == 0 || firings[firing].first != firings[firing - 1].first) {
            groups[rivalries.leaderOf(firing)].push_back(firings[firing].first);
        }
    }
    std::erase_if(groups, [](const std::vector<AgentId>& group) { return group.empty(); });
    return groups;
}

void rankByChance(std::vector<AgentId> agents, const Chance& chance, std::uint64_t step,
                  std::map<AgentId, double>& ranks) {
    const AgentId name = agents.empty() ? 0 : agents.front();
    for (std::size_t place = 0; place < agents.size(); ++place) {
        const std::size_t left = agents.size() - place;
        std::swap(agents[place], agents[place + (left > 1 ? chance.below({step, name, 0, place}, left) : 0)]);
        ranks[agents[place]] = static_cast<double>(place) / static_cast<double>(agents.size());
    }
}

} // namespace mimica
