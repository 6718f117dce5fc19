#include "editor/core/document/revision.h"

#include "asmobj/support/find_by_id.h"

#include <QHashFunctions>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace mimica {

namespace {

template <typename Part>
std::size_t bytesOf(const std::vector<Part>& parts) {
    return parts.size() * sizeof(Part);
}

std::size_t bytesOfPlacements(const std::vector<Placement<Id>>& placements) {
    std::size_t bytes = bytesOf(placements);
    for (const Placement<Id>& placement : placements) {
        for (const Setting<Id>& setting : placement.settings) {
            bytes += sizeof(setting) + setting.value.size();
        }
    }
    return bytes;
}

std::size_t bytesOfRules(const Project& project) {
    std::size_t bytes = 0;
    for (const CharacterClass* type : project.cardOwners()) {
        bytes += sizeof(*type) + bytesOf(type->attributes) + bytesOf(type->groups) + bytesOf(type->motions) +
                 bytesOf(type->cards);
        for (const Card& card : type->cards) {
            for (const Branch& branch : card.branches) {
                bytes += sizeof(branch);
                for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
                    std::ranges::for_each(*clauses,
                                          [&](const Clause& one) { bytes += sizeof(one) + bytesOf(one.arguments); });
                }
            }
        }
    }
    return bytes;
}

template <typename Asset>
std::size_t bytesOfAssets(const std::vector<Asset>& assets, const std::vector<Asset>& base) {
    std::size_t bytes = bytesOf(assets);
    for (const Asset& asset : assets) {
        const Asset* kept = findById(base, asset.id);
        bytes += kept != nullptr && kept->bytes.sharesWith(asset.bytes) ? 0 : asset.bytes->size();
    }
    return bytes;
}

std::size_t bytesOfData(const Project& project, const Project& base) {
    std::size_t bytes = bytesOf(project.variables);
    for (const Variable& variable : project.variables) {
        const Variable* kept = base.findWorldVariable(variable.id);
        if (variable.data && (kept == nullptr || !kept->data || !kept->data->rows.sharesWith(variable.data->rows))) {
            bytes += bytesOf(*variable.data->rows);
        }
    }
    return bytes;
}

/// Patterns that an edit has left alone are counted too, which errs on the safe side.
std::size_t bytesOfTimeline(const timeline::Timeline& whole) {
    std::size_t bytes = 0;
    for (const timeline::Track& track : whole.tracks) {
        for (const timeline::Course& course : track.courses) {
            bytes += sizeof(course) + bytesOf(course.acts);
            std::ranges::for_each(course.acts, [&](const auto& act) { bytes += bytesOf(act.pattern->keys); });
        }
    }
    return bytes;
}

std::size_t hashOf(const Placement<Id>& placement) {
    return qHashMulti(0, numberOf(placement.type), placement.position.x, placement.position.y, placement.rotation);
}

} // namespace

Revision::Revision(const Project& version, const Project& base) : mOutline(version) {
    for (Scene& scene : mOutline.scenes) {
        const Patch& patch = mPatches.emplace_back(patchOf(scene, base));
        mBytes += sizeof(scene) + bytesOf(scene.fills) + bytesOf(*scene.paint) + bytesOf(patch.stretches) +
                  bytesOfPlacements(patch.own);
        scene.placements = {};
    }
    mBytes += sizeof(*this) + version.note.size() + bytesOfRules(version) + bytesOfData(version, base) +
              bytesOfAssets(version.pictures, base.pictures) + bytesOfAssets(version.sounds, base.sounds) +
              bytesOf(version.legend) + bytesOf(version.dashboard.gadgets) + bytesOf(version.net.places) +
              bytesOf(version.net.transitions) + bytesOf(version.net.arcs) +
              (version.timeline.sharesWith(base.timeline) ? 0 : bytesOfTimeline(*version.timeline));
}

Revision::Patch Revision::patchOf(const Scene& scene, const Project& base) {
    const Scene* same = base.findScene(scene.id);
    Patch patch{.source = same == nullptr ? 0 : static_cast<std::size_t>(same - base.scenes.data())};
    patch.isSame = base.scenes[patch.source].placements.sharesWith(scene.placements);
    if (patch.isSame) {
        return patch;
    }
    const Placements& source = *base.scenes[patch.source].placements;
    std::unordered_map<std::size_t, std::size_t> places;
    // Where the source has a character: mostly just after the last one, and else wherever its hash leads.
    const auto find = [&](const Placement<Id>& wanted, std::size_t next) -> std::optional<std::size_t> {
        constexpr std::size_t nearby = 64;
        for (std::size_t index = next; index < std::min(source.size(), next + nearby); ++index) {
            if (source[index] == wanted) {
                return index;
            }
        }
        for (std::size_t index = places.empty() ? 0 : source.size(); index < source.size(); ++index) {
            places.try_emplace(hashOf(source[index]), index);
        }
        const auto found = places.find(hashOf(wanted));
        return found != places.end() && source[found->second] == wanted ? std::optional(found->second) : std::nullopt;
    };
    std::size_t next = 0;
    for (const Placement<Id>& placement : *scene.placements) {
        const std::optional<std::size_t> found = find(placement, next);
        const Stretch one{found.value_or(patch.own.size()), 1, !found};
        if (found) {
            next = *found + 1;
        } else {
            patch.own.push_back(placement);
        }
        if (Stretch* last = patch.stretches.empty() ? nullptr : &patch.stretches.back();
            last != nullptr && last->isOwn == one.isOwn && last->first + last->count == one.first) {
            ++last->count;
        } else {
            patch.stretches.push_back(one);
        }
    }
    patch.own.shrink_to_fit();
    return patch;
}

Project Revision::restore(const Project& base) const {
    Project project = mOutline;
    for (std::size_t index = 0; index < mPatches.size(); ++index) {
        const Patch& patch = mPatches[index];
        const Shared<Placements>& source = base.scenes.at(patch.source).placements;
        Placements placements;
        placements.reserve(std::transform_reduce(patch.stretches.begin(), patch.stretches.end(), std::size_t{0},
                                                 std::plus(), std::mem_fn(&Stretch::count)));
        for (const Stretch& stretch : patch.stretches) {
            const auto part = std::span(stretch.isOwn ? patch.own : *source).subspan(stretch.first, stretch.count);
            placements.insert(placements.end(), part.begin(), part.end());
        }
        project.scenes[index].placements = patch.isSame ? source : Shared(std::move(placements));
    }
    return project;
}

} // namespace mimica
