#include "interpreter/learn/openings.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "interpreter/learn/costs.h"

#include <algorithm>
#include <numbers>

namespace mimica::learning {
namespace {

/// Adds a copy of an option for each family of each class that it looks for.
void addWidened(const Project& project, const BranchOption& option, std::vector<BranchOption>& options) {
    for (std::size_t part = 0; part <= option.parts.tests.size(); ++part) {
        const auto partOf = [part](auto& parts) -> auto& { return part == 0 ? parts.deed : parts.tests[part - 1]; };
        for (std::size_t place = 0; place < partOf(option.parts).conditions.size(); ++place) {
            const Clause& area = partOf(option.parts).conditions[place];
            if (!area.isSearch()) {
                continue;
            }
            BranchOption wider = option;
            wider.cost += option.own ? costs::widening : 0;
            for (const CharacterClass* family : project.ancestry(project.classAt(area.reference("class")).parent)) {
                partOf(wider.parts).conditions[place].set("class", family->id);
                wider.cost += family->id == rootClassId ? 2 * costs::anybody : costs::family;
                options.push_back(wider);
            }
        }
    }
}

/// A branch with only some of its actions, and the conditions that those need.
Branch deedWith(Branch deed, const std::function<bool(std::size_t)>& isKept) {
    const Branch whole = deed;
    std::erase_if(deed.actions, [&](const Clause& action) {
        // What a new character is given belongs to its making.
        const Clause* made = whole.find(action.who());
        const Id id = made != nullptr && made->isCreation() ? made->id : action.id;
        return !isKept(
            static_cast<std::size_t>(std::ranges::find(whole.actions, id, &Clause::id) - whole.actions.begin()));
    });
    return partsOf(deed).deed;
}

std::vector<Branch> deedsIn(const Branch& deed, bool inParts) {
    constexpr std::size_t mostParts = 4;
    std::vector<Branch> deeds{deed};
    const std::size_t count = deed.actions.size();
    for (std::size_t part = 0; inParts && count > 1 && count <= mostParts && part < count; ++part) {
        deeds.push_back(deedWith(deed, [part](std::size_t index) { return index == part; }));
        deeds.push_back(deedWith(deed, [part](std::size_t index) { return index != part; }));
    }
    std::erase_if(deeds, [](const Branch& one) { return one.actions.empty(); });
    return deeds;
}

/// Whether the same actions were shown with different keys, so that keys seem not to matter.
bool doKeysSeemIdle(std::span<const Expectation> expectations, Frame frame, int grid) {
    std::map<std::string, std::vector<std::string>> keysOfDeed;
    return std::ranges::any_of(expectations, [&](const Expectation& one) {
        const Example& example = one.example;
        const Branch deed = partsOf(reframed(example.shown, example.frame, frame, example.situation, grid)).deed;
        return !deed.actions.empty() &&
               keysOfDeed.try_emplace(keyOf(deed, frame), example.situation.held).first->second !=
                   example.situation.held;
    });
}

double costOfDeed(const Branch& deed) {
    return costs::branch + costs::action * static_cast<double>(deed.actions.size()) +
           costs::finding * static_cast<double>(deed.conditions.size());
}

} // namespace

std::vector<BranchOption> variantsOfOwn(const Project& project, std::span<const Branch> own) {
    std::vector<BranchOption> options;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const BranchOption unchanged{partsOf(own[index]), 0, index};
        options.push_back(unchanged);
        addWidened(project, unchanged, options);
        for (std::ptrdiff_t test = 0; test < std::ssize(unchanged.parts.tests); ++test) {
            BranchOption& looser = options.emplace_back(unchanged);
            looser.parts.tests.erase(looser.parts.tests.begin() + test);
            looser.cost = costs::lostTest;
        }
    }
    return options;
}

std::vector<BranchOption> optionsFromExamples(const Project& project, Frame frame, std::span<const Branch> own,
                                              std::span<const Expectation> expectations, bool inParts) {
    std::vector<BranchOption> options;
    std::set<std::string> known;
    // These ids are above those of the user's branches, whose tests may be joined to the deeds.
    Project counter{.nextId = project.nextId};
    const bool ignoresKeys = doKeysSeemIdle(expectations, frame, project.grid);
    for (const Expectation& expectation : expectations) {
        const Example& example = expectation.example;
        BranchParts shown = partsOf(
            edits::renumbered(counter, reframed(example.shown, example.frame, frame, example.situation, project.grid)));
        std::erase_if(shown.tests,
                      [&](const Branch& test) { return ignoresKeys && test.conditions.front().has("key"); });
        const bool isCorrection = example.kind != Example::Kind::Demonstration;
        for (const Branch& deed : deedsIn(shown.deed, inParts)) {
            const BranchOption option{{deed}, costOfDeed(deed)};
            if (known.insert(keyOf(deed, frame)).second) {
                options.push_back(option);
                addWidened(project, option, options);
            }
            // A hint is used even where no example needs it yet.
            if (isCorrection && !shown.tests.empty()) {
                options.push_back({{deed, shown.tests}, option.cost - costs::hinted});
            }
        }
        for (std::size_t index = 0; isCorrection && &expectation == &expectations.back() && index < own.size();
             ++index) {
            BranchOption other{
                {shown.deed, partsOf({.conditions = own[index].conditions}).tests}, costs::otherActions, index};
            other.parts.deed.id = own[index].id;
            if (!shown.deed.actions.empty() && !other.parts.tests.empty()) {
                options.push_back(std::move(other));
            }
        }
    }
    return options;
}

std::vector<Point> destinationsOf(const Branch& deed) {
    std::vector<Point> cells;
    for (const Clause& action : deed.actions) {
        const Clause* found = deed.find(action.who());
        if (action.is(kinds::move()) || action.isCreation()) {
            cells.push_back((found == nullptr ? Point{} : found->offset()) + action.offset());
        }
    }
    return cells;
}

std::optional<double> directionOf(const Branch& deed) {
    std::optional<double> direction;
    for (const Clause& action : deed.actions) {
        if (action.is(kinds::move()) && action.offset() != Point{}) {
            return normalAngle(std::round(std::atan2(-action.offset().y, action.offset().x) * 180 / std::numbers::pi));
        }
        if (action.is(kinds::turn()) && action.who() == Id::None) {
            direction = normalAngle(action.number("angle"));
        }
    }
    return direction;
}

} // namespace mimica::learning
