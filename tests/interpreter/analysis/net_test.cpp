#include "interpreter/analysis/synchronic_distance.h"
#include "tests/support/catch.h"

#include <map>
#include <random>
#include <set>

using namespace mimica;

namespace {

struct Step {
    std::vector<int> takes;
    std::vector<int> gives;
};

Net netOf(const std::vector<int>& tokens, const std::vector<Step>& steps) {
    Net net;
    std::uint32_t next = 1;
    for (const int count : tokens) {
        net.places.push_back({.id = Id{next}, .name = "p" + std::to_string(next), .tokens = count});
        ++next;
    }
    for (const Step& step : steps) {
        const Id id{next++};
        net.transitions.push_back({.id = id, .name = "t" + std::to_string(next)});
        for (std::size_t place = 0; place < tokens.size(); ++place) {
            net.arcs.push_back({net.places[place].id, id, step.takes[place]});
            net.arcs.push_back({id, net.places[place].id, step.gives[place]});
        }
    }
    std::erase_if(net.arcs, [](const Net::Arc& arc) { return arc.weight == 0; });
    requireSound(net);
    return net;
}

/// Where it `conserves`, no transition gives more than it takes.
Net randomNet(unsigned seed, bool conserves) {
    std::mt19937 random(seed);
    const std::size_t places = 2 + random() % 4;
    std::vector<int> tokens(places);
    std::ranges::generate(tokens, [&] { return static_cast<int>(random() % 3); });
    std::vector<Step> steps(2 + random() % 4, {std::vector<int>(places), std::vector<int>(places)});
    for (Step& step : steps) {
        for (std::size_t arcs = 1 + random() % 2; arcs > 0; --arcs) {
            ++step.takes[random() % places];
            step.gives[random() % places] += random() % 12 == 0 ? 0 : !conserves && random() % 4 == 0 ? 2 : 1;
        }
    }
    return netOf(tokens, steps);
}

Marking after(const FiringRules& rules, Marking marking, const FiringSequence& sequence) {
    for (const std::size_t transition : sequence) {
        REQUIRE(rules.isEnabled(marking, transition));
        rules.fire(marking, transition);
    }
    return marking;
}

std::set<std::size_t> enabledIn(const FiringRules& rules, const Marking& marking) {
    std::set<std::size_t> enabled;
    for (std::size_t transition = 0; transition < rules.transitionCount(); ++transition) {
        if (rules.isEnabled(marking, transition)) {
            enabled.insert(transition);
        }
    }
    return enabled;
}

/// The markings within so many firings, and how few each takes.
std::map<Marking, std::size_t> reachable(const FiringRules& rules, const Marking& from, std::size_t most = 1000) {
    std::map<Marking, std::size_t> seen{{from, 0}};
    for (std::deque<Marking> queue{from}; !queue.empty() && seen[queue.front()] < most; queue.pop_front()) {
        for (const std::size_t transition : enabledIn(rules, queue.front())) {
            Marking next = queue.front();
            rules.fire(next, transition);
            if (seen.emplace(next, seen[queue.front()] + 1).second) {
                queue.push_back(next);
            }
        }
    }
    return seen;
}

std::set<std::size_t> everEnabled(const FiringRules& rules, const Marking& from, std::size_t most = 1000) {
    std::set<std::size_t> enabled;
    for (const auto& [marking, depth] : reachable(rules, from, most)) {
        enabled.merge(enabledIn(rules, marking));
    }
    return enabled;
}

bool hasConflict(const FiringRules& rules, const Marking& marking) {
    const std::set<std::size_t> enabled = enabledIn(rules, marking);
    return std::ranges::any_of(enabled, [&](std::size_t one) {
        Marking next = marking;
        rules.fire(next, one);
        return std::ranges::any_of(enabled,
                                   [&](std::size_t other) { return other != one && !rules.isEnabled(next, other); });
    });
}

/// By the definition, over all sequences up to a length.
std::int64_t greatestLead(const FiringRules& rules, std::size_t one, std::size_t other, int length) {
    std::set<std::pair<Marking, std::int64_t>> front;
    for (const auto& [marking, depth] : reachable(rules, rules.initial())) {
        front.emplace(marking, 0);
    }
    std::int64_t greatest = 0;
    for (; length > 0; --length) {
        for (const auto& [marking, lead] : std::exchange(front, {})) {
            for (const std::size_t transition : enabledIn(rules, marking)) {
                Marking next = marking;
                rules.fire(next, transition);
                const std::int64_t newLead = lead + (transition == one ? 1 : 0) - (transition == other ? 1 : 0);
                greatest = std::max(greatest, std::abs(newLead));
                front.emplace(next, newLead);
            }
        }
    }
    return greatest;
}

/// A verdict must be the opposite of `usually` just where a marking is an exception, and lead to the nearest.
void checkVerdict(const FiringRules& rules, const NetVerdict& verdict, bool usually,
                  const std::function<bool(const Marking&)>& isException) {
    std::optional<std::size_t> nearest;
    for (const auto& [marking, depth] : reachable(rules, rules.initial())) {
        nearest = isException(marking) ? std::min(depth, nearest.value_or(depth)) : nearest;
    }
    REQUIRE(verdict.holds == (nearest ? !usually : usually));
    if (nearest) {
        CHECK(verdict.witness.value().size() == nearest);
        CHECK(isException(after(rules, rules.initial(), verdict.witness.value())));
    }
}

} // namespace

TEST_CASE("The verdicts on random bounded nets are as they are defined", "[threads]") {
    for (unsigned seed = 1; seed <= 200; ++seed) {
        CAPTURE(seed);
        const NetAnalysis analysis = NetAnalysis::of(randomNet(seed, true), {}).finish();
        const FiringRules& rules = analysis.rules();
        const NetAnalysis::Facts& facts = analysis.facts();
        const auto all = reachable(rules, rules.initial());
        std::size_t edges = 0;
        std::map<Marking, std::size_t> reachedFrom;
        for (const auto& [marking, depth] : all) {
            edges += enabledIn(rules, marking).size();
            std::ranges::for_each(reachable(rules, marking), [&](const auto& other) { ++reachedFrom[other.first]; });
            CHECK(analysis.canReach(marking).witness.value().size() == depth);
        }
        CHECK(facts.states == all.size());
        CHECK(facts.edges == edges);
        CHECK(facts.homeMarkings.value() ==
              static_cast<std::size_t>(std::ranges::count_if(
                  reachedFrom, [&](const auto& marking) { return marking.second == all.size(); })));
        CHECK(facts.deadTransitions.transitions.size() ==
              rules.transitionCount() - everEnabled(rules, rules.initial()).size());
        checkVerdict(rules, facts.deadlock, false, [&](const Marking& one) { return enabledIn(rules, one).empty(); });
        checkVerdict(rules, facts.persistent, true, [&](const Marking& one) { return hasConflict(rules, one); });
        checkVerdict(rules, facts.reversible, true,
                     [&](const Marking& one) { return !reachable(rules, one).contains(rules.initial()); });
        const bool isLive = std::ranges::all_of(
            all, [&](const auto& one) { return everEnabled(rules, one.first).size() == rules.transitionCount(); });
        REQUIRE(facts.live.holds == isLive);
        if (!isLive) {
            CHECK_FALSE(everEnabled(rules, after(rules, rules.initial(), facts.live.witness.value()))
                            .contains(facts.live.transitions.at(0)));
        }
    }
}

TEST_CASE("Synchronic distances in random nets are as they are defined") {
    std::set<std::int64_t> distances;
    for (unsigned seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        const NetAnalysis analysis = NetAnalysis::of(randomNet(seed, true), {}).finish();
        const std::int64_t distance = synchronicDistance(analysis, 0, 1).finish().distance.value();
        const std::int64_t lead = greatestLead(analysis.rules(), 0, 1, 25);
        CHECK(distance == (greatestLead(analysis.rules(), 0, 1, 40) > lead ? omega : lead));
        distances.insert(distance);
    }
    CHECK(distances.size() > 4);
}

TEST_CASE("What is said of random unbounded nets agrees with the markings near their start") {
    constexpr std::size_t near = 8;
    int unbounded = 0;
    for (unsigned seed = 1; seed <= 200; ++seed) {
        CAPTURE(seed);
        const NetAnalysis analysis = NetAnalysis::of(randomNet(seed, false), {.states = 2000}).finish();
        const FiringRules& rules = analysis.rules();
        const NetAnalysis::Facts& facts = analysis.facts();
        if (facts.bounded.holds != false) {
            continue;
        }
        ++unbounded;
        CHECK_FALSE(facts.states);
        CHECK_FALSE(facts.mostInPlace);
        for (const auto& [marking, depth] : reachable(rules, rules.initial(), near)) {
            CHECK(analysis.canReach(marking).holds != false);
            CHECK_FALSE((facts.deadlock.holds == false && enabledIn(rules, marking).empty()));
            CHECK_FALSE((facts.persistent.holds == true && hasConflict(rules, marking)));
            CHECK(std::ranges::equal(marking, facts.bounds, std::less_equal(), {}, &NetAnalysis::Bound::most));
        }
        if (facts.deadlock.witness) {
            CHECK(enabledIn(rules, after(rules, rules.initial(), *facts.deadlock.witness)).empty());
        }
        if (facts.live.holds == false && facts.live.witness) {
            CHECK_FALSE(everEnabled(rules, after(rules, rules.initial(), *facts.live.witness), near)
                            .contains(facts.live.transitions.at(0)));
        }
        if (facts.reversible.holds == false && facts.reversible.witness) {
            CHECK_FALSE(reachable(rules, after(rules, rules.initial(), *facts.reversible.witness), near)
                            .contains(rules.initial()));
        }
    }
    CHECK(unbounded > 30);
}

TEST_CASE("A search of a net that meets a limit says unknown") {
    const Net shuttle = netOf({5000, 0}, {{{1, 0}, {0, 1}}, {{0, 1}, {1, 0}}});
    CHECK(NetAnalysis::of(shuttle, {}).finish().facts().states == 5001U);
    const auto [limits, end] = GENERATE(
        std::pair(SearchLimits{.states = 100}, SearchEnd::StateLimit),
        std::pair(SearchLimits{.bytes = 1000}, SearchEnd::MemoryLimit),
        std::pair(SearchLimits{.time = std::chrono::seconds(0)}, SearchEnd::TimeLimit),
        std::pair(SearchLimits{.goesOn = [](std::uint64_t states) { return states < 50; }}, SearchEnd::Cancelled));
    const NetAnalysis analysis = NetAnalysis::of(shuttle, limits).finish();
    const NetAnalysis::Facts& facts = analysis.facts();
    CHECK(analysis.graph().end() == end);
    CHECK_FALSE(facts.states);
    for (const NetVerdict& verdict :
         {facts.bounded, facts.deadlock, facts.live, facts.reversible, analysis.canReach({0, 5000})}) {
        CHECK_FALSE(verdict.holds.has_value());
    }
    // This needs no search, since no two transitions take from one place.
    CHECK(facts.persistent.holds == true);
}
