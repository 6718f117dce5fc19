#include "asmobj/visual/edit/example_edits.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

bool hasLostItsPoint(const Project& project, Id type, const Example& example) {
    const auto isLostNeighbour = [&](const Placement<Id>& one) {
        const Point offset = one.position - example.situation.actor().position;
        return project.findClass(one.type) == nullptr &&
               std::max(std::abs(offset.x), std::abs(offset.y)) < 1.5 * project.grid;
    };
    const BranchContext context{project, type, example.shown, example.frame};
    const auto isStray = [&](const Clause& clause) { return strayReference(context, clause).has_value(); };
    return example.situation.actor().type != type ||
           (example.card != Id::None && project.findCard(example.card) == nullptr) ||
           std::ranges::any_of(example.situation.characters, isLostNeighbour) || !missingIn(context).empty() ||
           std::ranges::any_of(example.shown.conditions, isStray) ||
           std::ranges::any_of(example.shown.actions, isStray);
}

void mendSituation(const Project& project, Situation& situation) {
    situation.scene = project.findScene(situation.scene) == nullptr ? Id::None : situation.scene;
    std::erase_if(situation.values, [&](const Setting<Id>& one) {
        return project.findWorldVariable(one.attribute) == nullptr && project.net.findPlace(one.attribute) == nullptr;
    });
    std::erase_if(situation.characters,
                  [&](const Placement<Id>& one) { return project.findClass(one.type) == nullptr; });
    for (Placement<Id>& character : situation.characters) {
        character.picture = isPictureOrNone(project, character.picture) ? character.picture : Id::None;
        std::erase_if(character.settings, [&](const Setting<Id>& one) {
            return project.findAttribute(character.type, one.attribute) == nullptr;
        });
    }
}

} // namespace

bool isSameExample(Example one, Example other) {
    for (Example* example : {&one, &other}) {
        Project counter;
        example->shown = edits::renumbered(counter, std::move(example->shown));
        example->situation.luck.reset();
    }
    return one == other;
}

void remember(Project& project, Example example) {
    std::size_t all = 0;
    for (const CharacterClass& type : project.classes) {
        all += type.examples.size();
    }
    std::vector<Example>& examples = project.classAt(example.situation.actor().type).examples;
    if (const auto same =
            std::ranges::find_if(examples, [&](const Example& one) { return isSameExample(one, example); });
        same != examples.end()) {
        same->situation.luck = example.situation.luck;
        return;
    }
    if (examples.size() >= limits::examplesOfClass || all >= limits::examples) {
        if (const auto oldest = std::ranges::find(examples, Example::Kind::Demonstration, &Example::kind);
            oldest != examples.end()) {
            examples.erase(oldest);
        } else if (example.kind == Example::Kind::Demonstration) {
            return;
        } else {
            fail(Problem::TooManyElements,
                 {std::to_string(all >= limits::examples ? limits::examples : limits::examplesOfClass), "Example"});
        }
    }
    // Its ids are its own, but a reader gives out none that a file mentions.
    Project counter;
    example.shown = edits::renumbered(counter, std::move(example.shown));
    project.nextId = std::max(project.nextId, counter.nextId);
    examples.push_back(std::move(example));
}

void mendExamples(Project& project) {
    for (CharacterClass& type : project.classes) {
        std::erase_if(type.examples, [&](const Example& one) { return hasLostItsPoint(project, type.id, one); });
        for (Example& example : type.examples) {
            mendSituation(project, example.situation);
        }
    }
}

} // namespace mimica
