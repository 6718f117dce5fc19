#include "asmobj/visual/references.h"

#include "asmobj/model/keys.h"
#include "asmobj/model/limits.h"
#include "asmobj/visual/kinds.h"
#include "asmobj/visual/translation.h"

#include <algorithm>
#include <set>

namespace mimica {
namespace {

using Type = Parameter::Type;

std::string textOf(Id id) {
    return std::to_string(numberOf(id));
}

bool isPictureOrNone(const Project& project, Id picture) {
    return picture == Id::None || project.findPicture(picture) != nullptr;
}

/// Nothing can be done to a character that must not be there.
bool isPictured(const Translation& context, const Clause& clause, Id who) {
    return who == Id::None ||
           (context.classOf(who) != Id::None && (clause.kind->isCondition() || !context.branch.find(who)->negated));
}

std::optional<Id> brokenReference(const Translation& context, const Clause& clause) {
    for (const Parameter& parameter : clause.kind->parameters) {
        const Id* id = std::get_if<Id>(&clause.argument(parameter.name));
        if (id != nullptr && ((parameter.type == Type::Class && context.project.findClass(*id) == nullptr) ||
                              (parameter.type == Type::Who && !isPictured(context, clause, *id)) ||
                              (parameter.type == Type::Picture && !isPictureOrNone(context.project, *id)) ||
                              (parameter.type == Type::Variable && context.variableOf(clause) == nullptr))) {
            return *id;
        }
    }
    return std::nullopt;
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
        if (mProject.classes.size() > limits::classes) {
            fail(Problem::TooManyClasses, {std::to_string(limits::classes)}, mProject.classes[limits::classes].source);
        }
        const CharacterClass& root = mProject.classes.at(0);
        if (root.id != rootClassId || root.name != rootClassName || root.parent != Id::None) {
            fail(Problem::BadRoot, {}, root.source);
        }
        claimAll(mProject.classes);
        claimAll(mProject.variables);
        claimAll(mProject.pictures);
        for (const CharacterClass& type : mProject.classes) {
            checkClass(type);
        }
        for (const Scene& scene : mProject.scenes) {
            checkPlacements(*scene.placements);
        }
        for (const LegendEntry& entry : mProject.legend) {
            checkPlacements(entry.placements);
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
        claimAll(type.attributes);
        claimAll(type.cards);
        for (const Card& card : type.cards) {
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
    }

    void checkBranch(const Translation& context) {
        for (const std::vector<Clause>* clauses : {&context.branch.conditions, &context.branch.actions}) {
            claimAll(*clauses);
            for (const Clause& clause : *clauses) {
                const std::optional<Id> broken = brokenReference(context, clause);
                require(!broken, broken.value_or(Id::None), clause.source);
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
                require(mProject.findAttribute(placement.type, setting.attribute) != nullptr, setting.attribute,
                        placement.source);
            }
        }
    }

    const Project& mProject;
    std::set<Id> mIds;
};

std::vector<Placement<Id>> mended(const Project& project, std::vector<Placement<Id>> placements) {
    std::erase_if(placements, [&](const Placement<Id>& one) { return project.findClass(one.type) == nullptr; });
    for (Placement<Id>& placement : placements) {
        if (!isPictureOrNone(project, placement.picture)) {
            placement.picture = Id::None;
        }
        std::erase_if(placement.settings, [&](const Setting<Id>& setting) {
            return project.findAttribute(placement.type, setting.attribute) == nullptr;
        });
    }
    return placements;
}

} // namespace

Result<void> checkReferences(const Project& project) {
    return attempt([&] { ReferenceChecker(project).run(); });
}

bool prune(const Project& project, Id owner, Branch& branch) {
    // Dropping an area breaks the clauses about its character, so this goes on until nothing is broken.
    for (bool dropped = false;; dropped = true) {
        const Branch before = branch;
        const auto isBroken = [&](const Clause& clause) {
            return brokenReference({project, owner, before, Frame::World}, clause).has_value();
        };
        if (std::erase_if(branch.conditions, isBroken) + std::erase_if(branch.actions, isBroken) == 0) {
            return dropped;
        }
    }
}

std::vector<Id> mend(Project& project) {
    std::vector<Id> switchedOff;
    for (CharacterClass& type : project.classes) {
        for (Card& card : type.cards) {
            bool lost = false;
            for (Branch& branch : card.branches) {
                lost = prune(project, type.id, branch) || lost;
            }
            if (lost && card.enabled) {
                card.enabled = false;
                switchedOff.push_back(card.id);
            }
        }
    }
    for (Scene& scene : project.scenes) {
        if (auto placements = mended(project, *scene.placements); placements != *scene.placements) {
            scene.placements = Shared(std::move(placements));
        }
    }
    std::erase_if(project.legend, [&](const LegendEntry& entry) {
        return !entry.placements.empty() && mended(project, entry.placements).empty();
    });
    for (LegendEntry& entry : project.legend) {
        entry.placements = mended(project, std::move(entry.placements));
    }
    return switchedOff;
}

} // namespace mimica
