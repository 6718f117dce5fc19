#include "asmobj/model/build.h"

#include "asmobj/support/limits.h"

#include <cmath>

namespace mimica::build {
namespace {

Rule binder(Rule::Kind kind, std::string_view variableName, std::string_view className, Rule body) {
    Rule rule{.kind = kind, .variable = std::string(variableName), .className = std::string(className)};
    rule.rules.push_back(std::move(body));
    return rule;
}

} // namespace

Expression constant(Value value) {
    return {.kind = Expression::Kind::Constant, .constant = std::move(value)};
}

Expression number(double value) {
    const bool whole = value == std::trunc(value) && std::abs(value) <= limits::wholeNumber;
    return constant(whole ? Value(static_cast<std::int64_t>(value)) : Value(value));
}

Expression text(std::string_view value) {
    return constant(std::string(value));
}

Expression variable(std::string_view name) {
    return {.kind = Expression::Kind::Variable, .name = std::string(name)};
}

Expression location(std::string_view variableName, std::string_view attribute) {
    return {.kind = Expression::Kind::Location, .name = std::string(attribute), .arguments = {variable(variableName)}};
}

Expression worldVariable(std::string_view name) {
    return {.kind = Expression::Kind::WorldVariable, .name = std::string(name)};
}

Expression call(std::string_view function, std::vector<Expression> arguments) {
    return {.kind = Expression::Kind::StandardCall, .name = std::string(function), .arguments = std::move(arguments)};
}

Expression external(std::string_view function, std::vector<std::pair<std::string, Expression>> parameters) {
    Expression result{.kind = Expression::Kind::ExternalCall, .name = std::string(function)};
    for (auto& [name, value] : parameters) {
        value.parameter = name;
        result.arguments.push_back(std::move(value));
    }
    return result;
}

Expression allOf(std::vector<Expression> conditions) {
    if (conditions.empty()) {
        return constant(true);
    }
    return conditions.size() == 1 ? std::move(conditions.front()) : call("and", std::move(conditions));
}

Rule block(std::vector<Rule> rules) {
    return {.kind = Rule::Kind::Block, .rules = std::move(rules)};
}

Rule firing(std::vector<Rule> rules) {
    return {.kind = Rule::Kind::Firing, .rules = std::move(rules)};
}

Rule update(Expression target, Expression value) {
    return {.kind = Rule::Kind::Update, .expressions = {std::move(target), std::move(value)}};
}

Rule add(Expression target, Expression amount) {
    return {.kind = Rule::Kind::Add, .expressions = {std::move(target), std::move(amount)}};
}

Rule conditional(Expression condition, Rule then, std::optional<Rule> otherwise) {
    Rule rule{.kind = Rule::Kind::Conditional};
    rule.expressions.push_back(std::move(condition));
    rule.rules.push_back(std::move(then));
    if (otherwise) {
        rule.rules.push_back(std::move(*otherwise));
    }
    return rule;
}

Rule choose(std::string_view variableName, std::string_view className, Rule body) {
    return binder(Rule::Kind::Choose, variableName, className, std::move(body));
}

Rule create(std::string_view variableName, std::string_view className, Rule body) {
    return binder(Rule::Kind::Create, variableName, className, std::move(body));
}

Rule remove(std::string_view variableName) {
    return {.kind = Rule::Kind::Remove, .expressions = {variable(variableName)}};
}

Rule end(Outcome outcome) {
    return {.kind = Rule::Kind::End, .outcome = outcome};
}

Rule forAll(std::string_view variableName, std::string_view className, Expression which, Rule body) {
    Rule rule = binder(Rule::Kind::ForAll, variableName, className, std::move(body));
    rule.expressions.push_back(std::move(which));
    return rule;
}

Rule select(Selection selection, std::vector<Rule> rules) {
    return {.kind = Rule::Kind::Select, .rules = std::move(rules), .selection = selection};
}

Rule callMethod(std::string_view method, bool inherited) {
    return {.kind = Rule::Kind::Call, .method = std::string(method), .inherited = inherited};
}

Rule command(std::string_view name, std::vector<std::pair<std::string, Expression>> parameters) {
    return {.kind = Rule::Kind::Command, .expressions = {external(name, std::move(parameters))}};
}

} // namespace mimica::build
