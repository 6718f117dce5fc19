#include "asmobj/visual/edit/missing_parts.h"

#include "asmobj/support/find_by_id.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/edit/mend.h"

#include <algorithm>
#include <map>

namespace mimica {

namespace {

using PartKind = NamedPart::Kind;

bool contains(const std::vector<Id>& ids, Id id) {
    return std::ranges::count(ids, id) > 0;
}

bool isValue(const NamedPart& part) {
    return part.kind == PartKind::WorldValue || part.kind == PartKind::Attribute;
}

/// Whether one part could replace the other: two values that are both numeric or of one type, or two other parts of one
/// kind.
bool isAlike(const NamedPart& one, const NamedPart& other) {
    if (isValue(one) && isValue(other)) {
        return one.type == other.type || (isNumeric(one.type) && isNumeric(other.type));
    }
    return one.kind == other.kind;
}

bool isNamesake(const NamedPart& one, const NamedPart& other) {
    return one.kind == other.kind && one.name == other.name && isAlike(one, other);
}

void substitute(Clause& clause, Id missing, Id replacement) {
    std::ranges::replace(clause.arguments, Argument(missing), Argument(replacement));
    renameNames(clause, [&](const FormulaName& name) {
        return name.id() == missing ? FormulaName{name.who, std::to_string(numberOf(replacement))} : name;
    });
}

/// Whether a clause suits its variable. For example, 0.5 suits no whole number, and a variable with a formula cannot be
/// set.
bool suitsItsValue(const BranchContext& context, const Clause& clause) {
    const Variable* variable = clause.has("variable") ? context.variableOf(clause) : nullptr;
    return variable == nullptr || ((clause.kind->isCondition() || variable->isInput() || variable->cells) &&
                                   (!clause.has("value") || clause.hasFormula("value") ||
                                    parseValue(clause.text("value"), typeOf(variable->initial))));
}

bool canStandFor(const BranchContext& context, const NamedPart& missing, const NamedPart& part) {
    if (!isAlike(missing, part)) {
        return false;
    }
    const Branch branch = withReplacement(context, missing.id, part.id);
    const BranchContext changed{context.project, context.owner, branch, context.frame};
    const auto works = [&](const Clause& clause) {
        const std::vector<Id> left = missingIn(changed, clause);
        return clause == *context.branch.find(clause.id) ||
               (!contains(left, part.id) && !strayReference(changed, clause) && suitsItsValue(changed, clause));
    };
    return part.id != missing.id && std::ranges::all_of(branch.conditions, works) &&
           std::ranges::all_of(branch.actions, works);
}

bool canOverride(const Project& project, const CharacterClass& owner, const NamedPart& part) {
    return project.findMethod(owner.parent, part.id) != nullptr && owner.versionOf(part.id) == nullptr;
}

/// Visits every reference to a part, replaces missing parts by name where it can, and gathers those that stay missing.
class Mender {
public:
    Mender(Project& project, const Project& before) : mProject(project), mBefore(before) {}

    void run() {
        for (CharacterClass* owner : mProject.cardOwners()) {
            for (Group& group : owner->groups) {
                if (overridesNothing(mProject, *owner, group)) {
                    mend(group.overrides, [&](const NamedPart& part) { return canOverride(mProject, *owner, part); });
                }
            }
            for (Card& card : owner->cards) {
                std::ranges::for_each(card.branches, [&](Branch& branch) { mend(owner->id, branch, card.frame); });
            }
        }
        std::ranges::for_each(mProject.netEvents, [&](Branch& event) { mend(directorId, event, Frame::World); });
        for (Scene& scene : mProject.scenes) {
            // A large scene is copied only where something in it changes.
            for (std::size_t index = 0; index < scene.placements->size(); ++index) {
                if (auto settings = mendedSettingsOf((*scene.placements)[index])) {
                    scene.placements.edit()[index].settings = std::move(*settings);
                }
            }
        }
        for (LegendEntry& entry : mProject.legend) {
            for (Placement<Id>& placement : entry.placements) {
                placement.settings = mendedSettingsOf(placement).value_or(placement.settings);
            }
        }
        mProject.missing.clear();
        std::ranges::for_each(mMissing, [this](const auto& entry) { mProject.missing.push_back(entry.second); });
    }

private:
    /// The part that an id names or used to name. It is null for an id that never named anything, which
    /// checkReferences() then refuses.
    const NamedPart* describe(Id id) {
        if (mKnown.empty()) {
            mParts = partsOf(mProject);
            for (const std::vector<NamedPart>& parts : {mParts, partsOf(mBefore), mProject.missing, mBefore.missing}) {
                std::ranges::for_each(parts, [this](const NamedPart& part) { mKnown.try_emplace(part.id, part); });
            }
        }
        return mKnown.contains(id) ? &mKnown.at(id) : nullptr;
    }

    template <typename Test>
    std::optional<Id> namesakeOf(Id id, const Test& suits) {
        const NamedPart* missing = describe(id);
        const auto found = std::ranges::find_if(mParts, [&](const NamedPart& part) {
            return missing != nullptr && isNamesake(part, *missing) && suits(part);
        });
        return found == mParts.end() ? std::nullopt : std::optional(found->id);
    }

    void note(Id id) {
        if (const NamedPart* part = describe(id)) {
            mMissing.try_emplace(id, *part);
        }
    }

    template <typename Test>
    void mend(Id& reference, const Test& suits) {
        if (const std::optional<Id> namesake = namesakeOf(reference, suits)) {
            reference = *namesake;
        } else {
            note(reference);
        }
    }

    void mend(Id owner, Branch& branch, Frame frame) {
        const BranchContext context{mProject, owner, branch, frame};
        // An area comes before the clauses about the character that it finds, so a class is replaced before its values
        // are looked for.
        for (const Id id : missingIn(context)) {
            const auto suits = [&](const NamedPart& part) { return canStandFor(context, *describe(id), part); };
            if (const std::optional<Id> namesake = namesakeOf(id, suits)) {
                branch = withReplacement(context, id, *namesake);
            }
        }
        std::ranges::for_each(missingIn(context), [this](Id id) { note(id); });
    }

    /// The repaired starting values of a placement, or std::nullopt if they need no change. A value for an attribute
    /// that the class lacks is kept while that attribute exists elsewhere in the project, and is dropped otherwise.
    std::optional<std::vector<Setting<Id>>> mendedSettingsOf(const Placement<Id>& placement) {
        const auto isMissing = [&](const Setting<Id>& one) {
            return mProject.findAttribute(placement.type, one.attribute) == nullptr;
        };
        if (std::ranges::none_of(placement.settings, isMissing)) {
            return std::nullopt;
        }
        std::vector<Setting<Id>> settings;
        for (Setting<Id> setting : placement.settings) {
            if (isMissing(setting)) {
                if (describe(setting.attribute) == nullptr || findById(mParts, setting.attribute) == nullptr) {
                    continue;
                }
                mend(setting.attribute, [&](const NamedPart& part) {
                    return mProject.findAttribute(placement.type, part.id) != nullptr &&
                           parseValue(setting.value, part.type) &&
                           std::ranges::count(placement.settings, part.id, &Setting<Id>::attribute) == 0;
                });
            }
            settings.push_back(std::move(setting));
        }
        return settings == placement.settings ? std::nullopt : std::optional(std::move(settings));
    }

    Project& mProject;
    const Project& mBefore;
    /// `mParts` and `mKnown` are filled only when something is first found missing.
    std::vector<NamedPart> mParts;
    std::map<Id, NamedPart> mKnown;
    std::map<Id, NamedPart> mMissing;
};

} // namespace

std::vector<NamedPart> partsOf(const Project& project) {
    std::vector<NamedPart> parts;
    const auto add = [&]<typename Part>(PartKind kind, const std::vector<Part>& some) {
        for (const Part& part : some) {
            if (part.id != Id::None && !part.name.empty()) {
                parts.push_back({part.id, kind, part.name});
                if constexpr (std::is_same_v<Part, Variable>) {
                    parts.back().type = typeOf(part.initial);
                    parts.back().isOnCells = part.cells.has_value();
                }
            }
        }
    };
    add(PartKind::Class, project.classes);
    for (const CharacterClass& type : project.classes) {
        add(PartKind::Attribute, type.attributes);
        add(PartKind::Method, type.groups);
        add(PartKind::Motion, type.motions);
    }
    add(PartKind::WorldValue, project.variables);
    add(PartKind::Picture, project.pictures);
    add(PartKind::Sound, project.sounds);
    add(PartKind::Scene, project.scenes);
    add(PartKind::Place, project.net.places);
    return parts;
}

std::optional<NamedPart> findPart(const Project& project, Id id) {
    if (const NamedPart* missing = findById(project.missing, id)) {
        return *missing;
    }
    const std::vector<NamedPart> parts = partsOf(project);
    const NamedPart* part = findById(parts, id);
    return part == nullptr ? std::nullopt : std::optional(*part);
}

std::string nameOfPart(const Project& project, Id id) {
    return findPart(project, id).value_or(NamedPart()).name;
}

std::vector<NamedPart> replacementsFor(const BranchContext& context, const NamedPart& missing) {
    std::vector<NamedPart> parts = partsOf(context.project);
    std::erase_if(parts, [&](const NamedPart& part) { return !canStandFor(context, missing, part); });
    return parts;
}

Branch withReplacement(const BranchContext& context, Id missing, Id replacement) {
    Branch branch = context.branch;
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            if (contains(missingIn(context, clause), missing)) {
                substitute(clause, missing, replacement);
            }
        }
    }
    return branch;
}

std::vector<NamedPart> replacementsFor(const Project& project, Id card, const NamedPart& missing) {
    const CharacterClass& owner = *project.ownerOf(card);
    const Card& broken = *project.findCard(card);
    const Group* group = owner.findGroup(broken.group);
    std::vector<NamedPart> parts = partsOf(project);
    std::erase_if(parts, [&](const NamedPart& part) {
        const auto suits = [&](const Branch& branch) {
            return canStandFor({project, owner.id, branch, broken.frame}, missing, part);
        };
        return !std::ranges::all_of(broken.branches, suits) ||
               (group != nullptr && group->overrides == missing.id && !canOverride(project, owner, part));
    });
    return parts;
}

void replaceMissing(Project& project, Id card, Id missing, Id replacement) {
    CharacterClass& owner = project.classAt(project.ownerOf(project.cardAt(card).id)->id);
    Card& broken = project.cardAt(card);
    for (Branch& branch : broken.branches) {
        branch = withReplacement({project, owner.id, branch, broken.frame}, missing, replacement);
    }
    if (Group* group = findById(owner.groups, broken.group); group != nullptr && group->overrides == missing) {
        group->overrides = replacement;
    }
}

void noteMissingParts(Project& project, const Project& before) {
    Mender(project, before).run();
}

std::vector<Id> newlyBrokenCards(const Project& before, const Project& after) {
    std::vector<Id> cards;
    for (const CharacterClass* owner : after.cardOwners()) {
        for (const Card& card : owner->cards) {
            if (!isBroken(after, *owner, card)) {
                continue;
            }
            const CharacterClass* oldOwner = before.ownerOf(card.id);
            if (oldOwner == nullptr || !isBroken(before, *oldOwner, *before.findCard(card.id))) {
                cards.push_back(card.id);
            }
        }
    }
    return cards;
}

} // namespace mimica
