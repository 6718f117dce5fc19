#include "tests/editor/support/third_person.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>

namespace mimica::test {

namespace {

constexpr std::array facings{0.0, 90.0, 180.0, 270.0};

bool hasPlace(const Clause& clause) {
    return isPlainArea(clause) || clause.is(kinds::move());
}

bool dependsOnFacing(const Branch& branch) {
    const auto depends = [](const Clause& one) {
        return one.is(kinds::turn()) || (hasPlace(one) && one.offset() != Point{});
    };
    return std::ranges::any_of(branch.conditions, depends) || std::ranges::any_of(branch.actions, depends);
}

/// What a first-person branch means for an actor that faces one way.
Branch onScreen(Branch branch, double facing, Id testId) {
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            if (hasPlace(clause)) {
                clause.setOffset(project(clause.offset(), facing));
            }
            if (clause.is(kinds::area())) {
                const Point size = Rotation(facing).extent({clause.number("width"), clause.number("height")});
                clause.set("width", size.x).set("height", size.y);
            } else if (clause.is(kinds::turn()) || clause.is(kinds::facing())) {
                clause.set("angle", normalAngle(clause.number("angle") + facing));
            }
        }
    }
    branch.conditions.push_back(Clause::of(kinds::facing()).set("angle", facing));
    branch.conditions.back().id = testId;
    return branch;
}

std::vector<Branch> expand(Branch branch, Frame frame, Id floor, Id spareId) {
    for (Clause& area : branch.conditions) {
        if (area.is(kinds::area()) && std::exchange(area.negated, false)) {
            area.set("class", floor);
        }
    }
    std::vector<Branch> copies;
    if (frame == Frame::FirstPerson && dependsOnFacing(branch)) {
        for (const double facing : facings) {
            copies.push_back(onScreen(branch, facing, spareId));
        }
    } else {
        copies.push_back(branch);
    }
    return copies;
}

void layFloor(Project& project, Id floor) {
    const Id brick = std::ranges::find(project.classes, "Brick", &CharacterClass::name)->id;
    Scene& scene = project.scenes.front();
    for (int cell = 0; cell < scene.rows * scene.columns; ++cell) {
        const auto [row, column] = std::div(cell, scene.columns);
        const Point centre = Point{column + 0.5, row + 0.5} * project.grid;
        if (std::ranges::count(*scene.placements, Placement<Id>{brick, centre}) == 0) {
            scene.placements.edit().push_back({floor, centre});
        }
    }
}

void addRule(ThirdPerson& result, Id owner, const Branch& branch) {
    const std::size_t last = result.project.classAt(owner).cards.size();
    const Id card = edits::copyCard(result.project, {.frame = Frame::World, .branches = {branch}}, owner, last);
    for (std::size_t index = 0; index < branch.conditions.size(); ++index) {
        if (branch.conditions[index].is(kinds::chance())) {
            result.chances[result.project.cardAt(card).branches[0].conditions[index].id] = branch.conditions[index].id;
        }
    }
}

} // namespace

ThirdPerson inThirdPerson(const Project& pacman) {
    ThirdPerson result{pacman};
    const Id floor = edits::addClass(result.project, "Floor", rootClassId);
    const Id spareId = result.project.newId();
    layFloor(result.project, floor);
    for (const CharacterClass& type : pacman.classes) {
        result.project.classAt(type.id).cards.clear();
        if (std::ranges::count(pacman.classes, type.id, &CharacterClass::parent) > 0) {
            continue;
        }
        result.project.classAt(type.id).parent = rootClassId;
        for (const CharacterClass* owner : pacman.ancestry(type.id)) {
            for (const Card& card : owner->cards) {
                // Each "otherwise" becomes a rule of its own, which loses the clash with the one above.
                for (const Branch& branch : card.branches) {
                    for (const Branch& variant : variantsOf(branch, card.frame, card.symmetry)) {
                        for (const Branch& copy : expand(variant, card.frame, floor, spareId)) {
                            addRule(result, type.id, copy);
                        }
                    }
                }
            }
        }
    }
    return result;
}

} // namespace mimica::test
