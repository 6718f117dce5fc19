#include "asmobj/visual/translation.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/kinds.h"

namespace mimica {
namespace {

Expression projected(std::string_view function, Point offset) {
    return build::call(function,
                       {build::number(offset.x), build::number(offset.y), build::location(selfName, "rotation")});
}

const Variable& requiredVariable(const Translation& translation, const Clause& clause) {
    const Variable* variable = translation.variableOf(clause);
    if (variable == nullptr) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(clause.reference("variable")))}, clause.source,
             clause.id);
    }
    return *variable;
}

} // namespace

Id Translation::classOf(Id who) const {
    if (who == Id::None) {
        return owner;
    }
    const Clause* area = branch.find(who);
    return area != nullptr && area->is(kinds::area()) ? area->reference("class") : Id::None;
}

const Variable* Translation::variableOf(const Clause& clause) const {
    const Id id = clause.reference("variable");
    const Variable* variable = project.findWorldVariable(id);
    return variable != nullptr ? variable : project.findAttribute(classOf(clause.who()), id);
}

std::string Translation::nameOf(Id who) {
    return who == Id::None ? std::string(selfName) : "x" + std::to_string(numberOf(who));
}

Expression Translation::className(Id type) const {
    return build::text(project.classAt(type).name);
}

Expression Translation::pictureName(Id picture) const {
    const Picture* found = project.findPicture(picture);
    return build::text(found == nullptr ? "" : found->name);
}

Expression Translation::locationOf(const Clause& clause) const {
    const Variable& variable = requiredVariable(*this, clause);
    return project.findWorldVariable(variable.id) != nullptr ? build::worldVariable(variable.name)
                                                             : build::location(nameOf(clause.who()), variable.name);
}

Expression Translation::valueOf(const Clause& clause) const {
    const ValueType type = typeOf(requiredVariable(*this, clause).initial);
    const std::optional<Value> value = parseValue(clause.text("value"), type);
    if (!value) {
        fail(Problem::BadValue, {clause.text("value"), std::string(typeNames[type])}, clause.source, clause.id);
    }
    return build::constant(*value);
}

Expression Translation::screenX(Point offset) const {
    return isFirstPerson() ? projected("projX", offset) : build::number(quantised(offset.x));
}

Expression Translation::screenY(Point offset) const {
    return isFirstPerson() ? projected("projY", offset) : build::number(quantised(offset.y));
}

Expression Translation::screenAngle(double angle) const {
    return isFirstPerson() ? build::call("add", {build::location(selfName, "rotation"), build::number(angle)})
                           : build::number(angle);
}

} // namespace mimica
