#include "asmobj/visual/clauses/templates.h"

#include "asmobj/model/build.h"
#include "asmobj/model/text_template.h"

#include <algorithm>

namespace mimica {
namespace {

Expression shownValue(const Variable& variable, const Project& project) {
    Expression value = project.findWorldVariable(variable.id) != nullptr ? build::worldVariable(variable.name)
                                                                         : build::location(selfName, variable.name);
    if (typeOf(variable.initial) != ValueType::Real) {
        return value;
    }
    // A huge number has no decimal places, and could not be rounded to a whole number.
    const Expression hundredths = build::call("round", {build::call("multiply", {value, build::number(100)})});
    return build::call("if", {build::call("less", {build::call("abs", {value}), build::number(1e12)}),
                              build::call("divide", {hundredths, build::number(100)}), value});
}

void changeTemplates(Clause& clause, const std::function<std::string(const std::string&)>& change) {
    for (const Parameter& parameter : clause.kind->parameters) {
        if (parameter.holdsValues) {
            clause.set(parameter.name, change(clause.text(parameter.name)));
        }
    }
}

} // namespace

const Variable* valueCalled(const Project& project, Id type, const std::string& name) {
    for (const CharacterClass* ancestor : project.ancestry(type)) {
        if (const auto own = std::ranges::find(ancestor->attributes, name, &Variable::name);
            own != ancestor->attributes.end()) {
            return &*own;
        }
    }
    const auto shared = std::ranges::find(project.variables, name, &Variable::name);
    return shared == project.variables.end() ? nullptr : &*shared;
}

Expression filledIn(const std::string& text, const BranchContext& context) {
    std::vector<Expression> parts;
    for (const TemplatePart& part : splitTemplate(text)) {
        const Variable* variable = part.isName ? valueCalled(context.project, context.owner, part.text) : nullptr;
        parts.push_back(variable != nullptr ? shownValue(*variable, context.project)
                                            : build::text(part.isName ? "{" + part.text + "}" : part.text));
    }
    if (parts.size() == 1 && parts.front().kind == Expression::Kind::Constant) {
        return std::move(parts.front());
    }
    return parts.empty() ? build::text("") : build::call("concat", std::move(parts));
}

void forEachTemplate(CharacterClass& owner, const std::function<std::string(const std::string&)>& change) {
    for (Card& card : owner.cards) {
        for (Branch& branch : card.branches) {
            std::ranges::for_each(branch.actions, [&](Clause& action) { changeTemplates(action, change); });
        }
    }
}

} // namespace mimica
