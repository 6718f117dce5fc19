#pragma once

#include "asmobj/model/syntax.h"

#include <string_view>
#include <utility>
#include <vector>

/// Constructors for ASM-OBJ syntax.
namespace mimica::build {

[[nodiscard]] Expression constant(Value value);
/// Makes an Integer constant if the number is whole, as the ASM-OBJ paper writes it, and a Real constant otherwise.
[[nodiscard]] Expression number(double value);
[[nodiscard]] Expression text(std::string_view value);
[[nodiscard]] Expression variable(std::string_view name);
[[nodiscard]] Expression location(std::string_view variableName, std::string_view attribute);
[[nodiscard]] Expression worldVariable(std::string_view name);
[[nodiscard]] Expression call(std::string_view function, std::vector<Expression> arguments = {});
[[nodiscard]] Expression external(std::string_view function,
                                  std::vector<std::pair<std::string, Expression>> parameters);
/// The conjunction of any number of conditions.
[[nodiscard]] Expression allOf(std::vector<Expression> conditions);

[[nodiscard]] Rule block(std::vector<Rule> rules);
[[nodiscard]] Rule firing(std::vector<Rule> rules);
[[nodiscard]] Rule update(Expression target, Expression value);
[[nodiscard]] Rule add(Expression target, Expression amount);
[[nodiscard]] Rule conditional(Expression condition, Rule then, std::optional<Rule> otherwise = {});
[[nodiscard]] Rule choose(std::string_view variableName, std::string_view className, Rule body);
[[nodiscard]] Rule create(std::string_view variableName, std::string_view className, Rule body);
[[nodiscard]] Rule remove(std::string_view variableName);
[[nodiscard]] Rule end(Outcome outcome);
[[nodiscard]] Rule forAll(std::string_view variableName, std::string_view className, Expression which, Rule body);
[[nodiscard]] Rule select(Selection selection, std::vector<Rule> rules);
[[nodiscard]] Rule callMethod(std::string_view method, bool inherited = false);
[[nodiscard]] Rule command(std::string_view name, std::vector<std::pair<std::string, Expression>> parameters);

} // namespace mimica::build
