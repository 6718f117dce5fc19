#include "asmobj/visual/check/references.h"

#include "asmobj/model/class_table.h"
#include "asmobj/model/keys.h"
#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/check/motion_names.h"
#include "asmobj/visual/check/sizes.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/check/timeline_references.h"
#include "asmobj/visual/clauses/branch_context.h"

#include <algorithm>
#include <set>

namespace mimica {
namespace {

using Type = Parameter::Type;

std::string textOf(Id id) {
    return std::to_string(numberOf(id));
}

void checkArgument(const Clause& clause, const Parameter& parameter) {
    const auto refuse = [&](std::string value) {
        fail(Problem::BadArgument, {std::string(parameter.name), std::move(value)}, clause.source, clause.id);
    };
    if (parameter.type == Type::Number) {
        const double number = clause.number(parameter.name);
        if (!(number >= parameter.least && number <= parameter.most)) {
            refuse(toText(number));
        }
    } else if (parameter.type == Type::Choice || parameter.type == Type::Key) {
        const std::string& text = clause.text(parameter.name);
        if (parameter.type == Type::Key ? !keyNames.find(text) : std::ranges::count(parameter.choices, text) == 0) {
            refuse(text);
        }
    }
}

class ReferenceChecker {
public:
    explicit ReferenceChecker(const Project& project) : mProject(project) {}

    void run() {
        requireSizesWithinLimits(mProject);
        const CharacterClass& root = mProject.classes.at(0);
        if (root.id != rootClassId || root.name != rootClassName || root.parent != Id::None) {
            fail(Problem::BadRoot, {}, root.source);
        }
        claimAll(mProject.classes);
        claimAll(mProject.variables);
        claimAll(mProject.pictures);
        claimAll(mProject.sounds);
        claimAll(mProject.dashboard.gadgets);
        // A scene needs an id only once something refers to it.
        std::vector<Scene> identified = mProject.scenes;
        std::erase_if(identified, [](const Scene& scene) { return scene.id == Id::None; });
        claimAll(identified);
        for (const CharacterClass* type : mProject.cardOwners()) {
            checkClass(*type);
        }
        for (const Scene& scene : mProject.scenes) {
            require(isPictureOrNone(mProject, scene.backdrop), scene.backdrop, scene.source);
            require(scene.music == Id::None || mProject.findSound(scene.music) != nullptr, scene.music, scene.source);
            checkPlacements(*scene.placements);
            for (const Fill<Id>& fill : scene.fills) {
                require(mProject.findClass(fill.type) != nullptr, fill.type, fill.source);
                require(fill.variable == Id::None || mProject.findWorldVariable(fill.variable) != nullptr,
                        fill.variable, fill.source);
            }
        }
        for (const LegendEntry& entry : mProject.legend) {
            checkPlacements(entry.placements);
        }
        const std::optional<Id> broken = brokenReferenceInTimeline(mProject);
        require(!broken, broken.value_or(Id::None), {});
        checkNet();
        if (mProject.challenge) {
            checkChallenge(*mProject.challenge);
        }
    }

private:
    template <typename Part>
    void claimAll(const std::vector<Part>& parts) {
        for (const Part& part : parts) {
            if (part.id == Id::None || numberOf(part.id) >= mProject.nextId) {
                fail(Problem::BadArgument, {"id", textOf(part.id)}, part.source, part.id);
            }
            if (!mIds.insert(part.id).second) {
                fail(Problem::DuplicateId, {textOf(part.id)}, part.source, part.id);
            }
        }
    }

    static void require(bool sound, Id reference, SourcePosition position) {
        if (!sound) {
            fail(Problem::BrokenReference, {textOf(reference)}, position);
        }
    }

    /// A rule may refer to an absent part only if Project::missing lists it. Any other unknown id is an error.
    void requireKnown(Id missing, SourcePosition position) const {
        const NamedPart* part = findById(mProject.missing, missing);
        require(part != nullptr && numberOf(missing) < mProject.nextId, missing, position);
        requireGoodName(part->name, position, missing);
    }

    void checkClass(const CharacterClass& type) {
        require(type.parent == Id::None || mProject.findClass(type.parent) != nullptr, type.parent, type.source);
        require(isPictureOrNone(mProject, type.picture), type.picture, type.source);
        double previous = -1;
        for (const DialRange& range : type.dial) {
            require(isPictureOrNone(mProject, range.picture), range.picture, type.source);
            if (!(range.from > previous && range.from >= 0 && range.from < 360)) {
                fail(Problem::BadArgument, {"from", toText(range.from)}, type.source, type.id);
            }
            previous = range.from;
        }
        if (type.physics) {
            requireWithin("speed", type.physics->speed, -limits::speed, limits::speed, type.source);
            requireWithin("gravity", type.physics->gravity, 0, limits::speed, type.source);
        }
        claimAll(type.attributes);
        for (const Start& start : type.starts) {
            require(mProject.findAttribute(type.id, start.attribute) != nullptr, start.attribute, type.source);
        }
        claimAll(type.cards);
        claimAll(type.groups);
        claimAll(type.motions);
        for (const Motion& motion : type.motions) {
            require(isSound(mProject, type.id, motion), motion.id, motion.source);
        }
        for (const Group& group : type.groups) {
            require(isSound(mProject, type, group), group.id, group.source);
            if (overridesNothing(mProject, type, group)) {
                requireKnown(group.overrides, group.source);
            }
            checkMethodName(type, group);
        }
        for (const Card& card : type.cards) {
            require(card.group == Id::None || type.findGroup(card.group) != nullptr, card.group, card.source);
            claimAll(card.branches);
            // Each branch and each area is one more level of nesting in ASM-OBJ.
            std::size_t depth = 0;
            for (const Branch& branch : card.branches) {
                depth += 1 + branch.conditions.size();
                if (depth > limits::nesting) {
                    fail(Problem::NestedTooDeeply, {std::to_string(limits::nesting)}, branch.source, card.id);
                }
                checkBranch({mProject, type.id, branch, card.frame});
            }
        }
        for (const Example& example : type.examples) {
            checkExample(type, example);
        }
    }

    /// An example's own ids are not claimed, since its clauses get new ones wherever they are used.
    void checkExample(const CharacterClass& type, const Example& example) const {
        const Situation& situation = example.situation;
        const SourcePosition source = example.shown.source;
        checkPlacements(situation.characters);
        require(situation.actor().type == type.id, situation.actor().type, source);
        require(example.card == Id::None || mProject.findCard(example.card) != nullptr, example.card, source);
        require(situation.scene == Id::None || mProject.findScene(situation.scene) != nullptr, situation.scene, source);
        for (const Setting<Id>& value : situation.values) {
            require(mProject.findWorldVariable(value.attribute) != nullptr ||
                        mProject.net.findPlace(value.attribute) != nullptr,
                    value.attribute, source);
        }
        for (const std::string& key : situation.held) {
            if (!keyNames.find(key)) {
                fail(Problem::BadArgument, {"key", key}, source);
            }
        }
        const BranchContext context{mProject, type.id, example.shown, example.frame};
        std::set<Id> ids;
        for (const std::vector<Clause>* clauses : {&example.shown.conditions, &example.shown.actions}) {
            for (const Clause& clause : *clauses) {
                if (!ids.insert(clause.id).second) {
                    fail(Problem::DuplicateId, {textOf(clause.id)}, clause.source);
                }
            }
        }
        checkClauses(context);
        for (const Id missing : missingIn(context)) {
            require(false, missing, source);
        }
    }

    void checkNet() {
        claimAll(mProject.net.places);
        claimAll(mProject.net.transitions);
        requireSound(mProject.net);
        if (!mProject.net.places.empty() &&
            mProject.net.places.size() + mProject.variables.size() > limits::attributes) {
            fail(Problem::TooManyPlaces, {std::to_string(limits::attributes)}, mProject.net.places.back().source);
        }
        for (const Branch& event : mProject.netEvents) {
            require(mProject.net.findTransition(event.id) != nullptr, event.id, event.source);
            if (event.conditions.size() >= limits::nesting) {
                fail(Problem::NestedTooDeeply, {std::to_string(limits::nesting)}, event.source, event.id);
            }
            checkBranch({mProject, directorId, event, Frame::World});
        }
    }

    void checkChallenge(const Challenge& challenge) {
        for (const Id type : challenge.locked) {
            require(type != directorId && mProject.findClass(type) != nullptr, type, challenge.source);
        }
        for (const Id variable : challenge.open) {
            require(mProject.subjects().canVary(variable), variable, challenge.source);
        }
        for (const Goal& goal : challenge.goals) {
            require(goal.scene == Id::None || mProject.findScene(goal.scene) != nullptr, goal.scene, goal.source);
            // A goal without conditions would be met by any project at all.
            if (goal.branch.conditions.empty()) {
                fail(Problem::IncompleteElement, {"Before", "Area, Count, Compare, …"}, goal.source, goal.branch.id);
            }
            if (goal.branch.conditions.size() >= limits::nesting) {
                fail(Problem::NestedTooDeeply, {std::to_string(limits::nesting)}, goal.source, goal.branch.id);
            }
            claimAll(std::vector{goal.branch});
            const BranchContext context{mProject, directorId, goal.branch, Frame::World};
            checkBranch(context);
            for (const Id missing : missingIn(context)) {
                require(false, missing, goal.source);
            }
        }
    }

    /// Refuses a new method that has the name of an ancestor's method, since ASM-OBJ would take it for an override.
    void checkMethodName(const CharacterClass& type, const Group& group) const {
        for (const CharacterClass* ancestor : mProject.ancestry(type.parent)) {
            if (!group.name.empty() && std::ranges::count(ancestor->groups, group.name, &Group::name) > 0) {
                fail(Problem::DuplicateName, {group.name}, group.source, group.id);
            }
        }
    }

    void checkBranch(const BranchContext& context) {
        for (const std::vector<Clause>* clauses : {&context.branch.conditions, &context.branch.actions}) {
            claimAll(*clauses);
        }
        checkClauses(context);
    }

    void checkClauses(const BranchContext& context) const {
        for (const std::vector<Clause>* clauses : {&context.branch.conditions, &context.branch.actions}) {
            for (const Clause& clause : *clauses) {
                const std::optional<Id> stray = strayReference(context, clause);
                require(!stray, stray.value_or(Id::None), clause.source);
                for (const Id missing : missingIn(context, clause)) {
                    requireKnown(missing, clause.source);
                }
                for (const Parameter& parameter : clause.kind->parameters) {
                    checkArgument(clause, parameter);
                }
            }
        }
    }

    void checkPlacements(const std::vector<Placement<Id>>& placements) const {
        for (const Placement<Id>& placement : placements) {
            require(mProject.findClass(placement.type) != nullptr, placement.type, placement.source);
            require(isPictureOrNone(mProject, placement.picture), placement.picture, placement.source);
            for (const Setting<Id>& setting : placement.settings) {
                if (mProject.findAttribute(placement.type, setting.attribute) == nullptr) {
                    requireKnown(setting.attribute, placement.source);
                }
            }
        }
    }

    const Project& mProject;
    std::set<Id> mIds;
};

} // namespace

Result<void> checkReferences(const Project& project) {
    return attempt([&] { ReferenceChecker(project).run(); });
}

} // namespace mimica
