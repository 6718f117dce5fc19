#include "asmobj/model/check_rules.h"

#include "asmobj/model/build.h"
#include "asmobj/model/keys.h"
#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica {
namespace {

using Passing = ExternalParameter::Passing;

std::string nameOf(ValueType type) {
    return std::string(typeNames[type]);
}

template <typename Part>
bool has(const std::vector<Part>& parts, const std::string& name) {
    return std::ranges::count(parts, name, &Part::name) > 0;
}

/// Resolves the names in one rule or formula and checks its types, keeping track of the variables in scope.
class RuleChecker {
public:
    RuleChecker(const Declarations& declarations, std::optional<std::uint32_t> self) : mDeclarations(declarations) {
        mScope.push_back({self ? std::string(selfName) : std::string(), self.value_or(0), false});
    }

    void check(Rule& rule, int depth) {
        const Id outer = std::exchange(mSubject, rule.id == Id::None ? mSubject : rule.id);
        requireShallow(depth, rule.source);
        const bool binds =
            rule.kind == Rule::Kind::Choose || rule.kind == Rule::Kind::Create || rule.kind == Rule::Kind::ForAll;
        if (binds) {
            bind(rule);
        }
        for (Expression& expression : rule.expressions) {
            check(expression, depth + 1, rule.kind == Rule::Kind::Command);
        }
        checkOperands(rule);
        for (Rule& child : rule.rules) {
            check(child, depth + 1);
        }
        if (binds) {
            mScope.pop_back();
        }
        mSubject = outer;
    }

    void checkFormula(Expression& formula, const Variable& variable) {
        mSubject = variable.id;
        check(formula, 1);
        require(formula, typeOf(variable.initial));
    }

private:
    struct Binding {
        std::string name;
        std::uint32_t classIndex;
        bool chosen;
    };

    [[noreturn]] void refuse(Problem problem, std::vector<std::string> arguments, SourcePosition position) const {
        fail(problem, std::move(arguments), position, mSubject);
    }

    void requireShallow(int depth, SourcePosition position) const {
        if (depth > limits::nesting) {
            refuse(Problem::NestedTooDeeply, {std::to_string(limits::nesting)}, position);
        }
    }

    void require(const Expression& expression, ValueType wanted) const {
        if (!fits(expression.meaning.type, wanted)) {
            refuse(Problem::WrongType, {nameOf(wanted), nameOf(expression.meaning.type)}, expression.source);
        }
    }

    void bind(Rule& rule) {
        if (rule.variable == selfName) {
            refuse(Problem::DuplicateName, {rule.variable}, rule.source);
        }
        const auto index = mDeclarations.classes.find(rule.className);
        if (!index) {
            refuse(Problem::UnknownClass, {rule.className}, rule.source);
        }
        if (const Binding& self = mScope.front();
            rule.inherited &&
            (self.name.empty() || std::ranges::count(mDeclarations.classes[self.classIndex].ancestry, *index) == 0)) {
            refuse(Problem::BadArgument, {"inherited", rule.className}, rule.source);
        }
        rule.classIndex = *index;
        mScope.push_back({rule.variable, *index, rule.kind != Rule::Kind::Create});
    }

    void checkOperands(const Rule& rule) const {
        if (rule.kind == Rule::Kind::Add) {
            require(rule.expressions.at(0), ValueType::Real);
        }
        if (rule.kind == Rule::Kind::Update || rule.kind == Rule::Kind::Add) {
            const Expression& target = rule.expressions.at(0);
            require(rule.expressions.at(1), target.meaning.type);
            if (target.kind == Expression::Kind::WorldVariable &&
                !mDeclarations.environment.variables[target.meaning.index].isInput()) {
                refuse(Problem::NotAnInput, {target.name}, target.source);
            }
        } else if (rule.kind == Rule::Kind::Conditional || rule.kind == Rule::Kind::ForAll) {
            require(rule.expressions.at(0), ValueType::Boolean);
        } else if (rule.kind == Rule::Kind::Call) {
            checkCall(rule);
        }
    }

    void checkCall(const Rule& call) const {
        const auto ancestry = std::span(mDeclarations.classes[mScope.front().classIndex].ancestry);
        const bool isKnown = std::ranges::any_of(ancestry.subspan(call.inherited ? 1 : 0), [&](std::uint32_t type) {
            return has(mDeclarations.environment.classes[type].methods, call.method);
        });
        if (!isKnown || mScope.front().name.empty()) {
            refuse(Problem::UnknownMethod, {call.method}, call.source);
        }
    }

    void requireChosen(const Expression& argument, const std::string& role) const {
        if (argument.kind != Expression::Kind::Variable || !mScope[argument.meaning.index].chosen) {
            refuse(Problem::NeedsVariable, {role}, argument.source);
        }
    }

    void check(Expression& expression, int depth, bool isCommand = false) {
        requireShallow(depth, expression.source);
        for (Expression& argument : expression.arguments) {
            check(argument, depth + 1);
        }
        switch (expression.kind) {
        case Expression::Kind::Constant:
            requireStorable(expression.constant, expression.source, mSubject);
            expression.meaning = {typeOf(expression.constant)};
            break;
        case Expression::Kind::Variable:
            checkVariable(expression);
            break;
        case Expression::Kind::Location: {
            const ClassInfo& owner = mDeclarations.classes[expression.arguments.at(0).meaning.classIndex];
            checkStored(expression, owner.attributes, Problem::UnknownAttribute, {owner.name, expression.name});
            break;
        }
        case Expression::Kind::WorldVariable:
            checkStored(expression, mDeclarations.environment.variables, Problem::UnknownWorldVariable,
                        {expression.name});
            break;
        case Expression::Kind::StandardCall:
            checkStandardCall(expression);
            break;
        case Expression::Kind::ExternalCall:
            checkExternalCall(expression, isCommand ? commandSignatures() : mDeclarations.externals);
            break;
        }
    }

    void checkVariable(Expression& expression) const {
        for (auto index = static_cast<std::uint32_t>(mScope.size()); index-- > 0;) {
            if (mScope[index].name == expression.name) {
                expression.meaning = {ValueType::Agent, index, mScope[index].classIndex};
                return;
            }
        }
        refuse(Problem::UnknownVariable, {expression.name}, expression.source);
    }

    void checkStored(Expression& expression, const std::vector<Variable>& variables, Problem missing,
                     std::vector<std::string> arguments) const {
        const auto index = findVariable(variables, expression.name);
        if (!index) {
            refuse(missing, std::move(arguments), expression.source);
        }
        expression.meaning = {typeOf(variables[*index].initial), *index};
    }

    void checkStandardCall(Expression& call) const {
        const auto signatures = standardSignatures();
        const auto signature = std::ranges::find(signatures, call.name, &StandardSignature::name);
        if (signature == signatures.end()) {
            refuse(Problem::UnknownFunction, {call.name}, call.source);
        }
        const std::size_t wanted = signature->parameters.size();
        const std::size_t given = call.arguments.size();
        if (given < wanted || (given > wanted && !signature->variadic)) {
            refuse(Problem::WrongArgumentCount,
                   {call.name, std::to_string(wanted) + (signature->variadic ? "+" : ""), std::to_string(given)},
                   call.source);
        }
        std::optional<ValueType> common;
        for (std::size_t i = 0; i < given; ++i) {
            checkArgument(call.arguments[i], signature->parameters[std::min(i, wanted - 1)], common);
        }
        if (signature->function == Function::Count || signature->function == Function::Lowest ||
            isSummary(signature->function)) {
            requireChosen(call.arguments.front(), call.name);
        }
        const bool generic = signature->result == Sort::Number || signature->result == Sort::Alike;
        call.meaning = {generic ? common.value_or(ValueType::Real) : static_cast<ValueType>(signature->result),
                        static_cast<std::uint32_t>(signature->function)};
    }

    /// `common` gathers the one type that all Number or Alike arguments fit.
    void checkArgument(const Expression& argument, Sort sort, std::optional<ValueType>& common) const {
        const ValueType type = argument.meaning.type;
        if (sort == Sort::Scalar) {
            require(argument, type == ValueType::Agent ? ValueType::String : type);
        } else if (sort == Sort::Number || sort == Sort::Alike) {
            if (sort == Sort::Number) {
                require(argument, ValueType::Real);
            }
            if (!common || fits(*common, type)) {
                common = type;
            }
            require(argument, *common);
        } else {
            require(argument, static_cast<ValueType>(sort));
        }
    }

    void checkExternalCall(Expression& call, std::span<const ExternalSignature> externals) const {
        const auto signature = std::ranges::find(externals, call.name, &ExternalSignature::name);
        if (signature == externals.end()) {
            refuse(Problem::UnknownFunction, {call.name}, call.source);
        }
        for (const Expression& argument : call.arguments) {
            if (std::ranges::count(signature->parameters, argument.parameter, &ExternalParameter::name) == 0) {
                refuse(Problem::UnknownParameter, {call.name, argument.parameter}, argument.source);
            }
            if (std::ranges::count(call.arguments, argument.parameter, &Expression::parameter) > 1) {
                refuse(Problem::DuplicateName, {argument.parameter}, argument.source);
            }
        }
        std::vector<Expression> ordered;
        for (const ExternalParameter& parameter : signature->parameters) {
            const auto given = std::ranges::find(call.arguments, parameter.name, &Expression::parameter);
            if (given != call.arguments.end()) {
                checkParameter(*given, parameter);
                ordered.push_back(std::move(*given));
            } else if (parameter.fallback) {
                ordered.push_back(build::constant(*parameter.fallback));
                ordered.back().parameter = parameter.name;
                ordered.back().meaning.type = parameter.type;
                ordered.back().source = call.source;
                checkParameter(ordered.back(), parameter);
            } else {
                refuse(Problem::MissingParameter, {call.name, parameter.name}, call.source);
            }
        }
        for (std::size_t place = 0; place < ordered.size(); ++place) {
            checkNamedValue(ordered[place], signature->parameters[place].passing, ordered.front());
        }
        call.arguments = std::move(ordered);
        call.meaning = {signature->result, static_cast<std::uint32_t>(signature - externals.begin())};
    }

    /// If the argument is a constant that names an attribute or a world variable, checks that name and stores the index
    /// of the named value in the argument's meaning.
    void checkNamedValue(Expression& argument, Passing passing, const Expression& first) const {
        const bool isAttribute = passing == Passing::AttributeName || passing == Passing::LinkName;
        if (!isAttribute && passing != Passing::WorldVariableName && passing != Passing::InputName &&
            passing != Passing::CellValueName) {
            return;
        }
        Expression value{.name = toText(argument.constant), .source = argument.source};
        if (isAttribute) {
            const ClassInfo& owner =
                mDeclarations.classes[mDeclarations.classes.find(toText(first.constant)).value_or(0)];
            checkStored(value, owner.attributes, Problem::UnknownAttribute, {owner.name, value.name});
            if (passing == Passing::LinkName && !owner.attributes[value.meaning.index].holdsCharacter) {
                refuse(Problem::HoldsNoCharacter, {value.name}, value.source);
            }
        } else {
            checkStored(value, mDeclarations.environment.variables, Problem::UnknownWorldVariable, {value.name});
        }
        if (passing == Passing::CellValueName && !mDeclarations.environment.variables[value.meaning.index].cells) {
            refuse(Problem::NotACellValue, {value.name}, value.source);
        }
        if (passing == Passing::InputName && !mDeclarations.environment.variables[value.meaning.index].isInput()) {
            refuse(Problem::NotAnInput, {value.name}, value.source);
        }
        if (passing != Passing::InputName && value.meaning.type != ValueType::Boolean) {
            require(value, ValueType::Real);
        }
        argument.meaning.index = value.meaning.index;
    }

    void checkParameter(const Expression& argument, const ExternalParameter& parameter) const {
        require(argument, parameter.type);
        if (parameter.passing == Passing::ByValue) {
            return;
        }
        if (parameter.passing == Passing::ByReference) {
            requireChosen(argument, parameter.name);
            return;
        }
        if (argument.kind != Expression::Kind::Constant) {
            refuse(Problem::NeedsConstant, {parameter.name}, argument.source);
        }
        const std::string name = toText(argument.constant);
        if (parameter.passing == Passing::KeyName && !keyNames.find(name)) {
            refuse(Problem::UnknownKey, {name}, argument.source);
        }
        if (parameter.passing == Passing::ClassName && !mDeclarations.classes.find(name)) {
            refuse(Problem::UnknownClass, {name}, argument.source);
        }
        if (parameter.passing == Passing::SoundName && !has(mDeclarations.environment.sounds, name)) {
            refuse(Problem::UnknownSound, {name}, argument.source);
        }
        if (parameter.passing == Passing::SceneName && !has(mDeclarations.environment.scenes, name)) {
            refuse(Problem::UnknownScene, {name}, argument.source);
        }
        if (parameter.passing == Passing::Choice && std::ranges::count(parameter.choices, name) == 0) {
            refuse(Problem::BadArgument, {parameter.name, name}, argument.source);
        }
    }

    const Declarations& mDeclarations;
    std::vector<Binding> mScope;
    Id mSubject = Id::None;
};

/// Returns the first call that reads a picture, draws a random number unless it `mayDraw`, or calls an external
/// function that `allowed` rejects. Returns null if there is no such call.
template <typename Test>
const Expression* firstImpureCall(const Expression& expression, const Test& allowed, bool mayDraw = false) {
    const auto function = static_cast<Function>(expression.meaning.index);
    const bool impure = function == Function::PictureOf || (isDrawn(function) && !mayDraw);
    if ((expression.kind == Expression::Kind::ExternalCall && !allowed(expression)) ||
        (expression.kind == Expression::Kind::StandardCall && impure)) {
        return &expression;
    }
    for (const Expression& argument : expression.arguments) {
        if (const Expression* found = firstImpureCall(argument, allowed, mayDraw)) {
            return found;
        }
    }
    return nullptr;
}

void requirePure(const Expression& expression) {
    if (const Expression* call = firstImpureCall(expression, [](const Expression& /*call*/) { return false; })) {
        fail(Problem::BadImageRule, {}, call->source);
    }
}

void requireOnlySetsImage(const Rule& rule) {
    const bool setsImage = rule.kind == Rule::Kind::Update &&
                           rule.expressions.at(0).kind == Expression::Kind::Location &&
                           rule.expressions.at(0).meaning.index == slot::image;
    if (!setsImage && rule.kind != Rule::Kind::Conditional) {
        fail(Problem::BadImageRule, {}, rule.source);
    }
    std::ranges::for_each(rule.expressions, requirePure);
    std::ranges::for_each(rule.rules, requireOnlySetsImage);
}

} // namespace

void checkRule(Rule& rule, std::optional<std::uint32_t> self, const Declarations& declarations) {
    RuleChecker(declarations, self).check(rule, 1);
}

void checkFormula(Variable& variable, const Declarations& declarations) {
    RuleChecker(declarations, std::nullopt).checkFormula(*variable.expression, variable);
    const auto suits = [&](const Expression& call) { return declarations.externals[call.meaning.index].suitsFormulas; };
    if (const Expression* call = firstImpureCall(*variable.expression, suits)) {
        fail(Problem::UnsuitedToFormula, {variable.name, call->name}, call->source, variable.id);
    }
}

void checkImageRule(Rule& rule, std::uint32_t self, const Declarations& declarations) {
    checkRule(rule, self, declarations);
    requireOnlySetsImage(rule);
}

void checkStart(Rule& start, std::uint32_t self, const Declarations& declarations) {
    checkRule(start, self, declarations);
    const auto readsOwnCell = [](const Expression& call) { return call.name == "CellAmount"; };
    if (start.kind != Rule::Kind::Update || start.expressions[0].kind != Expression::Kind::Location ||
        start.expressions[0].meaning.index < slot::firstOwn ||
        firstImpureCall(start.expressions[1], readsOwnCell, true) != nullptr) {
        fail(Problem::BadStart, {}, start.source, start.id);
    }
}

} // namespace mimica
