#include "interpreter/learn/decision_list.h"

#include "interpreter/learn/costs.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace mimica::learning {
namespace {

constexpr std::size_t mostNewLines = 12;
constexpr std::size_t mostTestsOnLine = 4;
/// How many unfinished lists and lines are followed up, and how many finished ones are kept.
constexpr std::size_t listBeam = 16;
constexpr std::size_t lineBeam = 8;
constexpr std::size_t linesKept = 6;
constexpr std::size_t listsKept = 3;

Ways both(const Ways& one, const Ways& other) {
    return {one[0] & other[0], one[1] & other[1], one[2] & other[2], one[3] & other[3]};
}

Ways within(const Ways& ways, Mask mask) {
    return both(ways, {mask, mask, mask, mask});
}

Ways without(const Ways& one, const Ways& other) {
    return both(one, {~other[0], ~other[1], ~other[2], ~other[3]});
}

Mask inAny(const Ways& ways) {
    return ways[0] | ways[1] | ways[2] | ways[3];
}

/// A line that may still need tests.
struct LineDraft {
    Ways fits{};
    double cost = 0;
    /// Its cost, and a guess at what is yet to pay.
    double rank = 0;
    std::array<std::size_t, mostTestsOnLine> tests{};
    std::size_t testCount = 0;
};

/// Keeps the best few of the drafts that it is offered, and only one of those that fit the same examples.
void offerDraft(std::vector<LineDraft>& best, const LineDraft& draft, std::size_t most) {
    if (best.size() == most && draft.rank >= best.back().rank) {
        return;
    }
    if (const auto same = std::ranges::find(best, draft.fits, &LineDraft::fits); same != best.end()) {
        if (same->rank <= draft.rank) {
            return;
        }
        best.erase(same);
    }
    best.insert(std::ranges::upper_bound(best, draft.rank, {}, &LineDraft::rank), draft);
    best.resize(std::min(best.size(), most));
}

class ListSearch {
public:
    ListSearch(const ListProblem& problem, double bound) : mProblem(problem), mBound(bound) {
        for (const Opening& opening : problem.openings) {
            std::vector<std::size_t> order(problem.tests.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, {}, [&](std::size_t test) { return opening.testCosts[test]; });
            std::set<Ways> seen{opening.fits};
            std::erase_if(order, [&](std::size_t test) {
                return !seen.insert(both(opening.fits, problem.tests[test])).second && opening.testCosts[test] >= 0;
            });
            mUsefulTests.push_back(std::move(order));
        }
    }

    std::vector<DecisionList> run() {
        std::vector<Node> beam{{.left = mProblem.examples}};
        finish(beam.front());
        for (std::size_t depth = 0; depth < mProblem.ownBranches + mostNewLines && !beam.empty(); ++depth) {
            std::map<std::pair<Mask, Mask>, Node> next;
            for (const Node& node : beam) {
                for (std::size_t opening = 0; opening < mProblem.openings.size(); ++opening) {
                    extend(node, opening, next);
                }
            }
            beam.clear();
            for (auto& [key, node] : next) {
                beam.push_back(std::move(node));
            }
            std::ranges::stable_sort(beam, {}, &Node::rank);
            beam.resize(std::min(beam.size(), listBeam));
        }
        if (!mFinished.empty()) {
            addVariantsOf(DecisionList(mFinished.front()));
        }
        return std::move(mFinished);
    }

private:
    /// A list that may still need lines.
    struct Node {
        DecisionList list;
        /// The examples in which no line fires yet, and the user's own branches that have been used.
        Mask left = 0;
        Mask used = 0;
        double rank = 0;
    };

    void keep(const DecisionList& list, std::size_t most) {
        if (list.cost < mBound) {
            mFinished.insert(std::ranges::upper_bound(mFinished, list.cost, {}, &DecisionList::cost), list);
            mFinished.resize(std::min(mFinished.size(), most));
            mBound = std::min(mBound, mFinished.front().cost + costs::margin);
        }
    }

    void finish(const Node& node) {
        const std::vector<DecisionList::Line>& lines = node.list.lines;
        const Opening* last = lines.empty() ? nullptr : &mProblem.openings[lines.back().opening];
        if ((node.left & ~mProblem.idleIsRight) == 0 && (last == nullptr || last->own || !last->doesNothing)) {
            DecisionList list = node.list;
            list.cost += costs::lostBranch * (static_cast<double>(mProblem.ownBranches) - std::popcount(node.used));
            keep(list, listsKept);
        }
    }

    /// A guess at the least that the remaining lines will cost, or std::nullopt if no lines would do.
    [[nodiscard]] std::optional<double> outlook(const Node& node) const {
        double cost = 0;
        int lines = 0;
        for (Mask needy = node.left & ~mProblem.idleIsRight; needy != 0; ++lines) {
            Mask bestGain = 0;
            double bestPrice = 0;
            for (const Opening& opening : mProblem.openings) {
                const Mask gain = inAny(both(opening.fits, opening.isRight)) & needy;
                const double price = opening.cost + costs::cheapTest;
                if (gain != 0 && (bestGain == 0 || price * std::popcount(bestGain) < bestPrice * std::popcount(gain))) {
                    bestGain = gain;
                    bestPrice = price;
                }
            }
            if (bestGain == 0) {
                return std::nullopt;
            }
            needy &= ~bestGain;
            cost += bestPrice;
        }
        return lines == 0 ? 0 : cost - costs::cheapTest;
    }

    void extend(const Node& node, std::size_t index, std::map<std::pair<Mask, Mask>, Node>& next) {
        const Opening& opening = mProblem.openings[index];
        const Mask bit = opening.own ? Mask{1} << *opening.own : 0;
        if ((node.used & bit) != 0) {
            return;
        }
        const bool overtakes = opening.own && (~node.used & (bit - 1)) != 0;
        const double cost = node.list.cost + opening.cost + (overtakes ? costs::reorder : 0);
        for (const LineDraft& line : linesFrom(index, node.left, mBound - cost)) {
            Node longer{node.list, node.left & ~inAny(line.fits), node.used | bit};
            longer.list.cost = cost + line.cost;
            longer.list.lines.push_back(
                {index, {line.tests.begin(), line.tests.begin() + static_cast<std::ptrdiff_t>(line.testCount)}});
            finish(longer);
            const std::optional<double> rest = outlook(longer);
            const bool isDone = (longer.left & ~mProblem.idleIsRight) == 0 &&
                                std::cmp_equal(std::popcount(longer.used), mProblem.ownBranches);
            if (rest && !isDone && (opening.isConditional || line.testCount > 0) &&
                longer.list.cost + *rest / 2 < mBound) {
                longer.rank = longer.list.cost + *rest + 0.15 * std::popcount(longer.left);
                const auto [place, isNew] = next.try_emplace({longer.left, longer.used}, longer);
                if (!isNew && longer.list.cost < place->second.list.cost) {
                    place->second = std::move(longer);
                }
            }
        }
    }

    /// Lines with an opening that are right wherever they fire among the examples `left`, and cost less than `budget`.
    [[nodiscard]] std::vector<LineDraft> linesFrom(std::size_t index, Mask left, double budget) const {
        const Opening& opening = mProblem.openings[index];
        LineDraft plain{.fits = within(opening.fits, left)};
        // A new line must deal with an example that needs it. The user's own may stay for other situations.
        const Mask wanted = inAny(both(plain.fits, opening.isRight)) &
                            (opening.own || opening.doesNothing ? left : ~mProblem.idleIsRight);
        if (budget <= 0 || (wanted == 0 && !opening.own)) {
            return {};
        }
        for (const std::size_t test : mUsefulTests[index]) {
            if (opening.testCosts[test] >= 0 || plain.testCount == mostTestsOnLine) {
                break;
            }
            if (const Ways fits = both(plain.fits, mProblem.tests[test]);
                (inAny(both(fits, opening.isRight)) & wanted) == wanted) {
                plain.fits = fits;
                plain.cost += opening.testCosts[test];
                plain.tests.at(plain.testCount++) = test;
            }
        }
        if (inAny(without(plain.fits, opening.isRight)) == 0) {
            return {plain};
        }
        std::vector<LineDraft> finished;
        std::vector<LineDraft> drafts{plain};
        for (std::size_t depth = plain.testCount; depth < mostTestsOnLine; ++depth) {
            for (const LineDraft& draft : std::exchange(drafts, {})) {
                const Ways wrong = without(draft.fits, opening.isRight);
                for (const std::size_t test : mUsefulTests[index]) {
                    const double cost = draft.cost + opening.testCosts[test];
                    if (cost >= budget) {
                        break;
                    }
                    const Ways stillWrong = both(wrong, mProblem.tests[test]);
                    const Ways fits = both(draft.fits, mProblem.tests[test]);
                    const Mask served = inAny(both(fits, opening.isRight)) & wanted;
                    if (stillWrong == wrong || (served == 0 && !opening.own)) {
                        continue;
                    }
                    const int mistakes = std::popcount(inAny(stillWrong));
                    LineDraft longer{fits, cost, cost + 0.5 * std::popcount(wanted & ~served) + 0.35 * mistakes,
                                     draft.tests, depth + 1};
                    longer.tests.at(depth) = test;
                    offerDraft(mistakes == 0 ? finished : drafts, longer, mistakes == 0 ? linesKept : lineBeam);
                }
            }
            // No line is worth more than one that serves all that it could.
            for (const LineDraft& line : finished) {
                budget =
                    (inAny(line.fits) & wanted) == wanted ? std::min(budget, line.cost + costs::cheapTest) : budget;
            }
        }
        return finished;
    }

    [[nodiscard]] bool isRight(const DecisionList& list) const {
        Mask left = mProblem.examples;
        for (const DecisionList::Line& line : list.lines) {
            const Opening& opening = mProblem.openings[line.opening];
            Ways fits = within(opening.fits, left);
            for (const std::size_t test : line.tests) {
                fits = both(fits, mProblem.tests[test]);
            }
            if (inAny(without(fits, opening.isRight)) != 0) {
                return false;
            }
            left &= ~inAny(fits);
        }
        return (left & ~mProblem.idleIsRight) == 0;
    }

    /// The search follows only one of the tests that agree on all examples. The others are different guesses, though.
    void addVariantsOf(const DecisionList& best) {
        for (std::size_t line = 0; line < best.lines.size(); ++line) {
            const std::vector<double>& prices = mProblem.openings[best.lines[line].opening].testCosts;
            for (std::size_t place = 0; place < best.lines[line].tests.size(); ++place) {
                const std::size_t original = best.lines[line].tests[place];
                DecisionList variant = best;
                for (std::size_t test = 0; test < mProblem.tests.size(); ++test) {
                    variant.lines[line].tests[place] = test;
                    variant.cost = best.cost - prices[original] + prices[test];
                    if (test != original && variant.cost < mBound && isRight(variant)) {
                        keep(variant, 2 * listsKept);
                    }
                }
            }
        }
    }

    const ListProblem& mProblem;
    double mBound;
    /// For each opening, the cheapest test for each way of narrowing it, in order of cost.
    std::vector<std::vector<std::size_t>> mUsefulTests;
    std::vector<DecisionList> mFinished;
};

} // namespace

std::vector<DecisionList> cheapestLists(const ListProblem& problem, double bound) {
    return ListSearch(problem, bound).run();
}

} // namespace mimica::learning
