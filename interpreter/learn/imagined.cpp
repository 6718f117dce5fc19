#include "interpreter/learn/imagined.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/edit/habits.h"
#include "interpreter/learn/situations.h"

#include <algorithm>

namespace mimica::learning {
namespace {

/// The offsets on the screen at which cards look, for an actor who faces `facing`.
std::vector<Point> cellsLookedAt(std::span<const Card> cards, double facing) {
    constexpr std::size_t most = 10;
    std::vector<Point> cells;
    for (const Card& card : cards) {
        for (const Branch& branch : card.branches) {
            for (const Branch& variant : variantsOf(branch, card.frame, card.symmetry)) {
                for (const Clause& area : variant.conditions) {
                    const Point cell =
                        isPlainArea(area) ? project(area.offset(), card.frame == Frame::World ? 0 : facing) : Point{};
                    if (isPlainArea(area) && std::ranges::count(cells, cell) == 0 && cells.size() < most) {
                        cells.push_back(cell);
                    }
                }
            }
        }
    }
    return cells;
}

/// The classes that the actor could meet. Those in the examples come first, and then their brothers and sisters.
std::vector<Id> classesToImagine(const Project& project, std::span<const Situation> examples) {
    constexpr std::size_t most = 8;
    std::vector<std::pair<int, Id>> ranked;
    for (const CharacterClass& type : project.classes) {
        int rank = 3;
        for (const Situation& example : examples) {
            for (const Placement<Id>& one : std::span(example.characters).subspan(1)) {
                const bool isSibling = project.classAt(one.type).parent == type.parent && type.parent != rootClassId;
                rank = std::min(rank, one.type == type.id ? 0 : isSibling ? 1 : 3);
            }
        }
        const bool isFamily = std::ranges::count(project.classes, type.id, &CharacterClass::parent) > 0;
        if (rank == 0 || (!isFamily && project.lensOf(type.id) == nullptr && !type.label &&
                          type.id != examples.front().actor().type)) {
            ranked.emplace_back(rank, type.id);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Id> classes;
    for (const auto& [rank, type] : std::span(ranked).first(std::min(most, ranked.size()))) {
        classes.push_back(type);
    }
    return classes;
}

/// A situation turned a quarter round its actor, with its steering keys.
Situation turnedAQuarter(Situation situation, int grid) {
    const Situation old = situation;
    for (Placement<Id>& character : situation.characters) {
        character.position = old.actor().position + project(offsetIn(old, grid, character.position), 90);
    }
    situation.characters.front().rotation = normalAngle(old.actor().rotation + 90);
    for (std::vector<std::string>* keys : {&situation.pressed, &situation.held}) {
        for (std::string& key : *keys) {
            if (const auto* arrow = std::ranges::find(arrowKeys, key); arrow != arrowKeys.end()) {
                key = arrowKeys.at(static_cast<std::size_t>(arrow - arrowKeys.begin() + 1) % arrowKeys.size());
            }
        }
    }
    return situation;
}

} // namespace

std::vector<Situation> imaginedSituations(const Project& project, std::span<const Situation> examples,
                                          std::span<const Card> cards) {
    const Point cellSize = Point{1, 1} * project.grid;
    const std::vector<Id> classes = classesToImagine(project, examples);
    std::vector<Situation> all;
    const auto add = [&](const Situation& situation) {
        const Box scene{{}, Point{1.0 * situation.columns, 1.0 * situation.rows} * project.grid};
        if (std::ranges::count(all, situation) == 0 &&
            std::ranges::all_of(situation.characters,
                                [&](const Placement<Id>& one) { return scene.contains(one.position); })) {
            all.push_back(situation);
        }
    };
    const auto keepingOthers = [&](Situation situation, const std::function<bool(Point)>& isKept) {
        const Situation old = situation;
        const auto gone = std::ranges::remove_if(
            situation.characters.begin() + 1, situation.characters.end(),
            [&](const Placement<Id>& one) { return !isKept(offsetIn(old, project.grid, one.position)); });
        situation.characters.erase(gone.begin(), gone.end());
        return situation;
    };
    for (const Situation& example : examples) {
        const std::vector<Point> cells = cellsLookedAt(cards, example.actor().rotation);
        Situation small = keepingOthers(example, [&](Point offset) {
            return std::ranges::any_of(cells, [&](Point cell) { return Box::around(cell, cellSize).contains(offset); });
        });
        add(small);
        for (const Point cell : cells) {
            const Situation cleared =
                keepingOthers(small, [&](Point offset) { return !Box::around(cell, cellSize).contains(offset); });
            add(cleared);
            for (const Id type : classes) {
                Situation filled = cleared;
                filled.characters.push_back({.type = type, .position = example.actor().position + cell});
                add(filled);
            }
        }
        if (habits::showsFacing(project, example.actor().type) || !example.held.empty()) {
            add(turnedAQuarter(small, project.grid));
        }
        small.held.clear();
        small.pressed.clear();
        add(small);
    }
    std::ranges::stable_sort(all, {}, [](const Situation& one) { return one.characters.size(); });
    return all;
}

} // namespace mimica::learning
