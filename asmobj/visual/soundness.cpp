#include "asmobj/visual/soundness.h"

#include "asmobj/formula/formula.h"
#include "asmobj/visual/kinds.h"

#include <algorithm>

namespace mimica {

namespace {

std::size_t placeOf(const Translation& context, Id condition) {
    const std::vector<Clause>& conditions = context.branch.conditions;
    return static_cast<std::size_t>(std::ranges::find(conditions, condition, &Clause::id) - conditions.begin());
}

bool canBeAbout(const Translation& context, const Clause& clause, std::string_view role, Id who) {
    const Clause* finder = context.branch.find(who);
    if (role == "whom") {
        return who != Id::None && context.isSingle(who);
    }
    if (finder == nullptr) {
        return who == Id::None;
    }
    if (clause.is(kinds::area())) {
        return finder->is(kinds::area()) && placeOf(context, who) < placeOf(context, clause.id);
    }
    if (clause.kind->isCondition()) {
        return finder->is(kinds::area());
    }
    // Nothing can be done to a character that must not be there, or is only counted.
    return context.isSingle(who) || context.isEvery(who) || (finder->is(kinds::create()) && clause.is(kinds::change()));
}

bool canReferTo(const Translation& context, const Clause& clause, const Parameter& parameter, Id id) {
    using Type = Parameter::Type;
    const Project& project = context.project;
    switch (parameter.type) {
    case Type::Class:
        return id != directorId && project.findClass(id) != nullptr;
    case Type::Who:
        return canBeAbout(context, clause, parameter.name, id);
    case Type::Picture:
        return isPictureOrNone(project, id);
    case Type::Variable:
        return context.variableOf(clause) != nullptr;
    case Type::Source: {
        const Variable* source = context.sourceOf(clause);
        return id == Id::None || (source != nullptr && isNumeric(typeOf(source->initial)));
    }
    case Type::Motion:
        return id == Id::None || project.findMotion(context.receiverOf(clause), id) != nullptr;
    case Type::Place:
        return project.net.findPlace(id) != nullptr;
    case Type::Sound:
        return project.findSound(id) != nullptr;
    case Type::Scene:
        return id == Id::None || project.findScene(id) != nullptr;
    default:
        return project.findMethod(clause.flag("inherited") ? project.classAt(context.owner).parent : context.owner,
                                  id) != nullptr;
    }
}

bool knowsAllNames(const Translation& context, const Clause& clause) {
    bool known = true;
    const auto test = [&](const std::string& name) {
        known = known && FormulaName::read(name).meaning(context, clause);
        return name;
    };
    // A formula that cannot even be read is the translation's to report.
    static_cast<void>(attempt([&] { return renameInFormula(clause.text("value"), test); }));
    return known;
}

} // namespace

bool isPictureOrNone(const Project& project, Id picture) {
    return picture == Id::None || project.findPicture(picture) != nullptr;
}

std::optional<Id> brokenReference(const Translation& context, const Clause& clause) {
    for (const Parameter& parameter : clause.kind->parameters) {
        const Id* id = std::get_if<Id>(&clause.argument(parameter.name));
        if (id != nullptr && !canReferTo(context, clause, parameter, *id)) {
            return *id;
        }
    }
    if (clause.anyOf != Id::None) {
        const Clause* group = context.branch.find(clause.anyOf);
        if (group == nullptr || !group->is(kinds::anyOf()) || clause.is(kinds::anyOf()) ||
            group->who() != clause.who()) {
            return clause.anyOf;
        }
    }
    const bool needsActor = clause.kind->needsActor != nullptr ? clause.kind->needsActor(clause, context)
                                                               : clause.has("who") && clause.who() == Id::None;
    if ((context.isDirector() && needsActor) || (hasFormula(clause) && !knowsAllNames(context, clause))) {
        return clause.id;
    }
    return std::nullopt;
}

std::optional<Id> brokenReference(const Project& project, const Placement<Id>& placement) {
    if (project.findClass(placement.type) == nullptr) {
        return placement.type;
    }
    if (!isPictureOrNone(project, placement.picture)) {
        return placement.picture;
    }
    for (const Setting<Id>& setting : placement.settings) {
        if (project.findAttribute(placement.type, setting.attribute) == nullptr) {
            return setting.attribute;
        }
    }
    return std::nullopt;
}

bool isSound(const Project& project, const CharacterClass& owner, const Group& group) {
    if (owner.id == directorId) {
        return group.method() == Id::None && (group.scene == Id::None || project.findScene(group.scene) != nullptr);
    }
    return group.scene == Id::None &&
           (group.overrides == Id::None ||
            (group.name.empty() && project.findMethod(owner.parent, group.overrides) != nullptr));
}

} // namespace mimica
