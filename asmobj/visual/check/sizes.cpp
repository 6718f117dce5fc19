#include "asmobj/visual/check/sizes.h"

#include "asmobj/support/limits.h"

namespace mimica {
namespace {

/// `element` is what the part is called in a file.
void requireAtMost(std::size_t most, std::size_t count, const char* element) {
    if (count > most) {
        fail(Problem::TooManyElements, {std::to_string(most), element});
    }
}

void requireFewRules(const Project& project) {
    std::size_t groups = 0;
    std::size_t cards = 0;
    std::size_t examples = 0;
    for (const CharacterClass* owner : project.cardOwners()) {
        groups += owner->groups.size();
        cards += owner->cards.size();
        examples += owner->examples.size();
        requireAtMost(limits::examplesOfClass, owner->examples.size(), "Class/Example");
        for (const Example& example : owner->examples) {
            requireAtMost(limits::exampleCharacters, example.situation.characters.size(), "Example/Place");
            requireAtMost(limits::nesting / 2, example.shown.conditions.size(), "Example/Before/*");
            requireAtMost(limits::clauses, example.shown.actions.size(), "After/*");
        }
        for (const Card& card : owner->cards) {
            // The limit on nesting bounds the conditions.
            for (const Branch& branch : card.branches) {
                requireAtMost(limits::clauses, branch.actions.size(), "After/*");
            }
        }
    }
    requireAtMost(limits::groups, groups, "Group");
    requireAtMost(limits::cards, cards, "Card");
    requireAtMost(limits::examples, examples, "Example");
}

void requireFewScenes(const Project& project) {
    std::size_t fills = 0;
    std::size_t placements = 0;
    for (const Scene& scene : project.scenes) {
        fills += scene.fills.size();
        placements += scene.placements->size();
    }
    for (const LegendEntry& entry : project.legend) {
        placements += entry.placements.size();
    }
    requireAtMost(limits::scenes, project.scenes.size(), "Scene");
    requireAtMost(limits::fills, fills, "Fill");
    if (placements > limits::agents) {
        fail(Problem::TooManyPlacements, {std::to_string(limits::agents)});
    }
}

} // namespace

void requireSizesWithinLimits(const Project& project) {
    if (project.classes.size() > limits::classes) {
        fail(Problem::TooManyClasses, {std::to_string(limits::classes)}, project.classes[limits::classes].source);
    }
    requireFewRules(project);
    requireFewScenes(project);
}

} // namespace mimica
