#include "asmobj/visual/check/motion_names.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/formula_names.h"

#include <algorithm>

namespace mimica {

namespace {

bool isMotionKeyword(const std::string& name) {
    return name == "clock" || name == "current" || name == "start";
}

} // namespace

std::optional<Expression> valueNamed(const Project& project, Id type, const std::string& stored) {
    const FormulaName name{Id::None, stored};
    if (const Variable* variable = project.findWorldVariable(name.id())) {
        return build::worldVariable(variable->name);
    }
    const std::optional<std::string> attribute = name.attributeIn(project, type);
    return attribute ? std::optional(build::location(selfName, *attribute)) : std::nullopt;
}

const Variable* variableOf(const Project& project, Id type, const Motion::Part& part) {
    const Id id = FormulaName{Id::None, part.of}.id();
    const Variable* variable = project.findWorldVariable(id);
    return variable != nullptr ? variable : project.findAttribute(type, id);
}

bool isSound(const Project& project, Id type, const Motion& motion) {
    return std::ranges::all_of(motion.parts, [&](const Motion::Part& part) {
        const Variable* variable = variableOf(project, type, part);
        bool sound = valueNamed(project, type, part.of) &&
                     (variable == nullptr || (variable->isInput() && isNumeric(typeOf(variable->initial))));
        static_cast<void>(attempt([&] {
            return renameInFormula(part.formula, [&](const std::string& name) {
                sound = sound && (isMotionKeyword(name) || valueNamed(project, type, name));
                return name;
            });
        }));
        return sound;
    });
}

} // namespace mimica
