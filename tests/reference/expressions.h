#pragma once

#include "tests/reference/world.h"

#include <functional>

namespace mimica::reference {

/// The argument that a search passes by reference, or null if the expression is not a search.
[[nodiscard]] const Expression* soughtBy(const Expression& call);

/// Evaluates expressions for one agent, or for a rule without `this`. An agent's value is its id.
class ExpressionEvaluator {
public:
    /// A continuation that runs once a condition holds. If it returns false, the search backtracks and goes on.
    using Then = std::function<bool()>;

    struct Variable {
        AgentNumber who = 0;
        std::uint32_t type = 0;
    };

    ExpressionEvaluator(const World& world, const Input& input, AgentNumber actor)
        : variables{{actor}}, mWorld(world), mInput(input), mActor(actor) {}

    /// The variables in scope: `this`, and then those of the enclosing rules, outermost first.
    std::vector<Variable> variables;
    /// Whether the value goes into a position or a rotation, and so is not worked out in decimals.
    bool isForPose = false;

    [[nodiscard]] Value valueOf(const Expression& expression);
    [[nodiscard]] std::vector<Value> argumentsOf(const Expression& call);
    /// Calls `then` for each way to make a condition true, until it returns true. Variables are bound only while `then`
    /// runs.
    bool solve(const Expression& condition, const Then& then);
    /// Tries candidates for a variable in random order.
    bool choose(std::size_t variable, std::vector<AgentNumber> candidates, const void* place, const Then& then);
    [[nodiscard]] std::vector<AgentNumber> everyoneFor(std::size_t variable) const;
    /// Every agent that a variable is bound to when `search` calls its continuation.
    [[nodiscard]] std::set<AgentNumber> collect(std::size_t variable, const std::function<void(const Then&)>& search);
    [[nodiscard]] double unit(const void* place, std::uint64_t attempt = 0) const;

private:
    [[nodiscard]] bool isTrue(const Expression& condition) { return std::get<bool>(valueOf(condition)); }
    [[nodiscard]] AgentNumber existing(const Value& value) const;
    [[nodiscard]] Value standard(const Expression& call);
    [[nodiscard]] Value calculate(const Expression& call, const std::vector<Value>& arguments) const;
    [[nodiscard]] std::string pictureOf(AgentNumber who) const;
    [[nodiscard]] std::set<AgentNumber> matches(const Expression& call);
    [[nodiscard]] Value summary(const Expression& call);
    bool solveAll(std::span<const Expression> conditions, const Then& then);
    bool lowest(const Expression& call, const Then& then);

    const World& mWorld;
    const Input& mInput;
    AgentNumber mActor;
    /// Whether candidates are tried in order of id instead of at random, as they are under a negation or a count.
    bool mIsOrdered = false;
    bool mSawBeyond = false;
};

} // namespace mimica::reference
