#pragma once

#include "asmobj/model/syntax.h"

#include <set>

namespace mimica {

/// What an expression or a rule depends on and changes, by name.
struct Dependencies {
    /// The world variables whose present value it reads.
    std::set<std::string> reads;
    /// Those whose earlier values it reads.
    std::set<std::string> recalls;
    std::set<std::string> writes;
    /// The classes that it counts or sums up.
    std::set<std::string> classes;
    /// Whether it can change though no world variable does.
    bool readsRun = false;

    void add(const Expression& expression);
    void add(const Rule& rule);
    /// Its rule, its methods and its image rule.
    void add(const ClassDefinition& definition);
};

/// The variables that have an expression, by index, each after those that it reads. A cycle throws Failure.
[[nodiscard]] std::vector<std::uint32_t> formulasInOrder(const std::vector<Variable>& variables);

} // namespace mimica
