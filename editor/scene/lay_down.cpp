#include "editor/scene/lay_down.h"

#include "asmobj/visual/edit/habits.h"
#include "editor/core/widgets/portraits.h"
#include "editor/scene/cells.h"

#include <algorithm>

namespace mimica {

namespace {

/// What decides whether characters of a class can share a cell with others.
struct Footprint {
    Body body;
    /// Whether its picture hides the whole cell.
    bool covers = false;
    /// Within a layer, characters that act are drawn in front of scenery.
    bool acts = false;
    /// Whether a rule keeps somebody from moving onto it.
    bool isAvoided = false;

    /// Whether it is a wall to another character on its layer.
    [[nodiscard]] bool shutsOut(const Footprint& other) const {
        return covers && (body.solid || (isAvoided && !other.acts));
    }
};

Footprint footprintOf(const Project& project, Id type) {
    const Body body = project.bodyOf(type);
    const bool covers = std::min(body.size.x, body.size.y) >= project.grid && fillsItsSquare(appearance(project, type));
    const auto avoidsIt = [&](const CharacterClass& other) {
        return std::ranges::any_of(habits::obstaclesOf(project, other.id), [&](Id obstacle) {
            return obstacle != rootClassId && project.isKindOf(type, obstacle);
        });
    };
    return {body, covers,
            std::ranges::any_of(project.ancestry(type), [](const CharacterClass* one) { return !one->cards.empty(); }),
            covers && std::ranges::any_of(project.classes, avoidsIt)};
}

bool displaces(const Footprint& arrival, const Footprint& resident) {
    const bool hides = arrival.covers && (arrival.acts || !resident.acts) &&
                       arrival.body.size.x >= resident.body.size.x && arrival.body.size.y >= resident.body.size.y;
    return (arrival.body.solid && resident.body.solid) ||
           (arrival.body.layer == resident.body.layer &&
            (hides || arrival.shutsOut(resident) || resident.shutsOut(arrival)));
}

} // namespace

std::vector<std::size_t> layDown(const Project& project, Scene& scene, std::vector<Placement<Id>> arrivals) {
    std::map<Id, Footprint> footprints;
    const auto footprint = [&](Id type) -> const Footprint& {
        const auto known = footprints.find(type);
        return known != footprints.end() ? known->second : footprints[type] = footprintOf(project, type);
    };
    const auto keyOf = [&](const Placement<Id>& placement) {
        const QPoint cell = cellOf(placement.position, project.grid);
        return std::pair(cell.y(), cell.x());
    };
    const std::vector<Placement<Id>>& residents = *scene.placements;
    using Entry = std::pair<std::pair<int, int>, std::size_t>;
    std::vector<Entry> byCell;
    for (std::size_t index = 0; index < residents.size(); ++index) {
        byCell.emplace_back(keyOf(residents[index]), index);
    }
    std::ranges::sort(byCell);

    enum class Fate : std::uint8_t { Stays, Goes, IsWanted };
    std::vector<Fate> fates(residents.size(), Fate::Stays);
    std::vector<Placement<Id>> added;
    for (Placement<Id>& arrival : arrivals) {
        const auto here = std::ranges::equal_range(byCell, keyOf(arrival), {}, &Entry::first);
        const auto twin =
            std::ranges::find_if(here, [&](const Entry& one) { return residents[one.second] == arrival; });
        if (twin != here.end()) {
            fates[twin->second] = Fate::IsWanted;
            continue;
        }
        for (const auto& [cell, index] : here) {
            const Placement<Id>& resident = residents[index];
            const bool isSame = resident.type == arrival.type && resident.position == arrival.position;
            if (fates[index] == Fate::Stays &&
                (isSame || displaces(footprint(arrival.type), footprint(resident.type)))) {
                fates[index] = Fate::Goes;
            }
        }
        added.push_back(std::move(arrival));
    }

    std::vector<Placement<Id>> all;
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < residents.size(); ++index) {
        if (fates[index] == Fate::IsWanted) {
            indexes.push_back(all.size());
        }
        if (fates[index] != Fate::Goes) {
            all.push_back(residents[index]);
        }
    }
    for (Placement<Id>& arrival : added) {
        indexes.push_back(all.size());
        all.push_back(std::move(arrival));
    }
    scene.placements = Shared(std::move(all));
    return indexes;
}

} // namespace mimica
