#include "asmobj/visual/edit/mend.h"

#include "asmobj/model/text_template.h"
#include "asmobj/visual/check/motion_names.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/check/timeline_references.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/templates.h"
#include "asmobj/visual/edit/example_edits.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/visual/translate/world_formula.h"

#include <algorithm>

namespace mimica {

namespace {

std::vector<Placement<Id>> mended(const Project& project, std::vector<Placement<Id>> placements) {
    std::erase_if(placements, [&](const Placement<Id>& one) { return project.findClass(one.type) == nullptr; });
    for (Placement<Id>& placement : placements) {
        if (!isPictureOrNone(project, placement.picture)) {
            placement.picture = Id::None;
        }
    }
    return placements;
}

void mendActor(const Project& project, CharacterClass& type) {
    const auto keepIfNumber = [&](Id& id) {
        const Variable* attribute = project.findAttribute(type.id, id);
        id = attribute != nullptr && isNumeric(typeOf(attribute->initial)) ? id : Id::None;
    };
    std::erase_if(type.motions, [&](const Motion& motion) { return !isSound(project, type.id, motion); });
    if (type.lifetime) {
        keepIfNumber(type.lifetime->delay);
    }
    if (type.flipBook) {
        std::erase_if(type.flipBook->pictures, [&](Id picture) { return project.findPicture(picture) == nullptr; });
        type.flipBook = type.flipBook->pictures.size() < 2 ? std::nullopt : type.flipBook;
    }
    if (type.lens) {
        std::ranges::for_each(type.lens->attributes, keepIfNumber);
        type.lens->follows = project.findClass(type.lens->follows) == nullptr ? Id::None : type.lens->follows;
    }
}

/// Drops the starting values that no longer suit their attribute, or that name something that is gone.
void mendStarts(const Project& project, CharacterClass& type) {
    std::erase_if(type.starts, [&](const Start& start) {
        const Branch empty;
        const Variable* attribute = project.findAttribute(type.id, start.attribute);
        return attribute == nullptr || attribute->holdsCharacter ||
               (start.isFormula ? !missingIn({project, type.id, empty, Frame::World}, asClause(start)).empty()
                                : !parseValue(start.value, typeOf(attribute->initial)));
    });
}

void mendCellValues(Project& project) {
    for (Variable& variable : project.variables) {
        if (std::optional<CellValue>& cells = variable.cells) {
            for (Id* rate : {&cells->diffusion.variable, &cells->evaporation.variable}) {
                const Variable* source = project.findWorldVariable(*rate);
                *rate = source != nullptr && isNumeric(typeOf(source->initial)) ? *rate : Id::None;
            }
        }
    }
    const auto isStray = [&](const PaintedCells& painted) {
        const Variable* variable = project.findWorldVariable(painted.variable);
        return variable == nullptr || !variable->cells;
    };
    for (Scene& scene : project.scenes) {
        if (std::ranges::any_of(*scene.paint, isStray)) {
            std::erase_if(scene.paint.edit(), isStray);
        }
    }
}

/// Makes the texts that name a value follow when the edit has renamed it.
void followRenames(const Project& project, const Project& before, CharacterClass& owner) {
    const auto follow = [&](const std::string& text, Id type) {
        return renameInTemplate(text, [&](const std::string& name) {
            const Variable* was = valueCalled(before, type, name);
            if (was == nullptr || valueCalled(project, type, name) != nullptr) {
                return name;
            }
            const Variable* now = project.findWorldVariable(was->id);
            now = now != nullptr ? now : project.findAttribute(type, was->id);
            return now == nullptr ? name : now->name;
        });
    };
    if (owner.label) {
        owner.label->text = follow(owner.label->text, owner.id);
    }
    forEachTemplate(owner, [&](const std::string& text) { return follow(text, owner.id); });
}

} // namespace

void prune(const Project& project, Id owner, Branch& branch) {
    // Dropping an area leaves the clauses about its character stray, so this repeats until nothing more is dropped.
    for (std::size_t dropped = 1; dropped > 0;) {
        const Branch before = branch;
        const auto isStray = [&](const Clause& clause) {
            return strayReference({project, owner, before, Frame::World}, clause).has_value();
        };
        dropped = std::erase_if(branch.conditions, isStray) + std::erase_if(branch.actions, isStray);
    }
}

void mend(Project& project, const Project& before) {
    for (Variable& variable : project.variables) {
        if (!knowsAllNames(project, variable.formula)) {
            variable.formula.clear();
        }
    }
    project.subjects().mend(project.dashboard);
    std::ranges::for_each(project.classes, [&](CharacterClass& type) {
        mendActor(project, type);
        mendStarts(project, type);
    });
    mendCellValues(project);
    mendTimeline(project);
    for (CharacterClass* type : project.cardOwners()) {
        followRenames(project, before, *type);
        std::erase_if(type->groups,
                      [type](const Group& group) { return group.isPlain() && type->cardsIn(group.id).empty(); });
    }
    std::erase_if(project.netEvents, [](const Branch& event) { return event.conditions.empty(); });
    for (Scene& scene : project.scenes) {
        scene.backdrop = isPictureOrNone(project, scene.backdrop) ? scene.backdrop : Id::None;
        scene.music = project.findSound(scene.music) == nullptr ? Id::None : scene.music;
        std::erase_if(scene.fills, [&](const Fill<Id>& fill) { return project.findClass(fill.type) == nullptr; });
        for (Fill<Id>& fill : scene.fills) {
            fill.variable = project.findWorldVariable(fill.variable) == nullptr ? Id::None : fill.variable;
        }
        if (std::ranges::any_of(*scene.placements, [&](const Placement<Id>& one) {
                return project.findClass(one.type) == nullptr || !isPictureOrNone(project, one.picture);
            })) {
            scene.placements = Shared(mended(project, *scene.placements));
        }
    }
    std::erase_if(project.legend, [&](const LegendEntry& entry) {
        return !entry.placements.empty() && mended(project, entry.placements).empty();
    });
    for (LegendEntry& entry : project.legend) {
        entry.placements = mended(project, std::move(entry.placements));
    }
    // Goals are left alone. A goal with a missing part could never be met, so checkReferences() refuses the project.
    if (project.challenge) {
        std::erase_if(project.challenge->locked, [&](Id type) { return project.findClass(type) == nullptr; });
        std::erase_if(project.challenge->open, [&](Id variable) { return !project.subjects().canVary(variable); });
    }
    noteMissingParts(project, before);
    mendExamples(project);
}

} // namespace mimica
