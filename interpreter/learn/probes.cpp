#include "interpreter/learn/probes.h"

#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/timing.h"
#include "asmobj/visual/edit/edits.h"
#include "interpreter/learn/branch_parts.h"

#include <algorithm>

namespace mimica::learning {
namespace {

/// A branch in each of its Views.
std::vector<Branch> viewsOf(const Branch& branch, Frame frame) {
    std::vector<Branch> views = variantsOf(branch, frame, Symmetry::AnyDirection);
    views.push_back(variantsOf(branch, frame, Symmetry::EitherSide).back());
    for (Branch& view : views) {
        for (Clause& action : view.actions) {
            // Half a turn is the same either way round.
            if (action.has("first") && action.has("angle") && action.number("angle") == -180) {
                action.set("angle", 180.0);
            }
        }
    }
    return views;
}

} // namespace

Ways waysOf(const Views& views, Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::AsDrawn:
        return {views[0]};
    case Symmetry::EitherSide:
        return {views[0], views[4]};
    default:
        return {views[0], views[1], views[2], views[3]};
    }
}

ConditionProbe::ConditionProbe(Project project, Id owner, bool isEarly, std::vector<Expectation> expectations)
    : mProject(std::move(project)), mOwner(owner), mExpectations(std::move(expectations)) {
    std::set<Id> earlier;
    Timings timings(mProject);
    for (const CharacterClass& type : mProject.classes) {
        for (const Card& card : type.cards) {
            if (!isEarly && timings.deciding(type, card).isEarly()) {
                earlier.insert(card.id);
            }
        }
    }
    for (CharacterClass& type : mProject.classes) {
        std::erase_if(type.cards, [&](const Card& card) { return !earlier.contains(card.id); });
        type.examples.clear();
    }
}

std::vector<Views> ConditionProbe::measure(std::span<const Branch> branches, Frame frame) {
    Project project = mProject;
    const Selector selector(project);
    // A failure must leave nothing behind that has not been measured.
    std::unordered_map<std::string, Mask> masks = mKnown;
    std::vector<std::array<const Mask*, 5>> results;
    std::map<Id, Mask*> asked;
    std::set<Id> keptIds;
    for (const Branch& branch : branches) {
        std::array<const Mask*, 5>& result = results.emplace_back();
        std::size_t index = 0;
        for (const Branch& view : viewsOf({.conditions = branch.conditions}, frame)) {
            const auto [known, isNew] = masks.try_emplace(keyOf(view, frame));
            result.at(index++) = &known->second;
            if (isNew) {
                Branch probe = edits::renumbered(project, view);
                // A draw depends on the id of its clause.
                for (std::size_t place = 0; place < view.conditions.size(); ++place) {
                    if (const Clause& old = view.conditions[place];
                        old.kind->isRandom && keptIds.insert(old.id).second) {
                        probe.conditions[place].id = old.id;
                    }
                }
                probe.actions = {selector.idleAction(project)};
                asked[probe.id] = &known->second;
                Card card{.id = project.newId(), .frame = frame, .branches = {std::move(probe)}};
                project.classAt(mOwner).cards.push_back(std::move(card));
            }
        }
    }
    if (!asked.empty()) {
        const Rehearsal rehearsal(std::move(project));
        for (std::size_t index = 0; index < mExpectations.size(); ++index) {
            const Situation& situation = mExpectations[index].example.situation;
            Trace trace;
            std::ignore = rehearsal.play(rehearsal.occasionOf(situation), situation.luck, &trace);
            for (const FiringRecord& firing : trace) {
                if (const auto found = asked.find(firing.rule); found != asked.end()) {
                    *found->second |= Mask{1} << index;
                }
            }
        }
    }
    std::vector<Views> all;
    for (const auto& result : results) {
        std::ranges::transform(result, all.emplace_back().begin(), [](const Mask* mask) { return *mask; });
    }
    mKnown = std::move(masks);
    return all;
}

std::vector<Views> measureDeeds(Project project, Id card, std::span<const DeedTrial> trials,
                                std::span<const Expectation> expectations, bool needsAll) {
    const Id owner = project.ownerOf(card)->id;
    const Card original = project.cardAt(card);
    const bool staysLate = Timings(project).of(withoutLearnt(original)).moves;
    const Selector selector(project);
    struct Probe {
        Mask fits = 0;
        Mask isRight = 0;
    };
    std::vector<Probe> probes;
    std::vector<Card> cards;
    std::unordered_map<std::string, std::size_t> known;
    std::vector<std::size_t> probeOfView;
    for (const DeedTrial& trial : trials) {
        std::size_t index = 0;
        for (Branch& view : viewsOf(trial.deed, trial.frame)) {
            const auto [place, isNew] = known.try_emplace(keyOf(view, trial.frame), probes.size());
            if (isNew) {
                for (Clause& action : view.actions) {
                    if (staysLate && action.has("first")) {
                        action.set("first", false);
                    }
                }
                probes.emplace_back();
                cards.push_back(selector.cardFor(project, std::move(view), trial.frame, probes.size()));
                cards.back().group = original.group;
            }
            probes[place->second].fits |= trial.fits.at(index++);
            probeOfView.push_back(place->second);
        }
    }
    std::vector<Card>& own = project.classAt(owner).cards;
    own.insert(own.erase(std::ranges::find(own, card, &Card::id)), cards.begin(), cards.end());
    const Rehearsal rehearsal(std::move(project));
    // The latest example is the likeliest to be out of this card's reach.
    for (std::size_t index = expectations.size(); index-- > 0;) {
        const Mask bit = Mask{1} << index;
        const Occasion occasion = rehearsal.occasionOf(expectations[index].example.situation);
        for (std::size_t number = 0; number < probes.size(); ++number) {
            if (Probe& probe = probes[number];
                (probe.fits & bit) != 0 &&
                rehearsal.meets(expectations[index], selector.selecting(occasion, number + 1))) {
                probe.isRight |= bit;
            }
        }
        if (needsAll &&
            std::ranges::none_of(probes, [bit](const Probe& probe) { return (probe.isRight & bit) != 0; })) {
            break;
        }
    }
    std::vector<Views> all(trials.size());
    for (std::size_t view = 0; view < probeOfView.size(); ++view) {
        all[view / Views().size()].at(view % Views().size()) = probes[probeOfView[view]].isRight;
    }
    return all;
}

} // namespace mimica::learning
