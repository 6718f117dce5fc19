#pragma once

#include "asmobj/model/syntax.h"

#include <set>

namespace mimica {

/// What an expression or a rule depends on and changes, by name.
struct Dependencies {
    /// The world variables whose present value it reads.
    std::set<std::string> reads;
    /// The world variables whose past values it reads through Earlier().
    std::set<std::string> readsEarlier;
    std::set<std::string> writes;
    /// The classes that it counts or sums up.
    std::set<std::string> classes;
    /// Whether it calls step() or an external function, so that its value can change though no world variable does.
    bool readsRun = false;

    void add(const Expression& expression);
    void add(const Rule& rule);
    /// Adds the dependencies of a class's rule, methods and image rule.
    void add(const ClassDefinition& definition);
    /// Adds the variables by which cell values diffuse and evaporate.
    void addRates(const std::vector<Variable>& variables);
};

/// Returns the indexes of the variables that have an expression, ordered so that each comes after the variables it
/// reads. Throws Failure if they form a cycle.
[[nodiscard]] std::vector<std::uint32_t> formulasInOrder(const std::vector<Variable>& variables);

} // namespace mimica
