#pragma once

#include "asmobj/model/check.h"
#include "asmobj/visual/levels/level.h"
#include "interpreter/builtins/externals.h"
#include "interpreter/compile/code.h"

#include <map>
#include <memory>

namespace mimica {

struct ClassCode {
    /// The class's own rule.
    Statement rule;
    std::optional<Statement> imageRule;
    /// The classes whose rules make up the complete rule, subclass first. Empty where there is nothing to run.
    std::vector<std::uint32_t> completeRule;
    /// A new agent's value for each slot.
    std::vector<double> defaults;
    /// The text that names its picture.
    double picture = 0;
    /// The methods that it defines itself, by index into Program::methodNames.
    std::map<std::uint32_t, Statement> methods;
    /// Whether a rule can ask for the Past of one of its agents, now or after a change of class.
    bool needsPast = false;
    /// Whether a search looks for its agents on several cells at once.
    bool isSummed = false;
};

/// A checked environment, ready to run. It never changes, so runs, views and threads share it.
struct Program {
    Environment environment;
    ClassTable classes;
    Externals externals;
    /// By class index.
    std::vector<ClassCode> code;
    Statement initialState;
    std::optional<Statement> director;
    /// By the index of the scene.
    std::map<std::size_t, Statement> sceneRules;
    /// By the index of the scene: characters from a text level, which are placed after the scene's own.
    std::map<std::size_t, LevelCells> levels;
    std::vector<std::string> methodNames;
    std::vector<std::string> scents;
    bool changesScene = false;
    /// Whether any rule makes a character a solid class.
    bool makesSolid = false;
    std::vector<Origin> origins;
    std::vector<std::uint32_t> solidClasses;
    std::shared_ptr<const TextPool> texts;
    /// The most variables that are ever in scope at once.
    std::uint32_t variableCount = 1;
    /// Each comes after those that it reads.
    std::vector<Formula> formulas;
    /// By world variable: how many of its earlier values a run must keep.
    std::map<std::uint32_t, std::size_t> lookBacks;
    bool hasLifetimes = false;
};

/// One for each class.
[[nodiscard]] std::vector<Table> emptyTables(const Program& program, const Space& space);

/// The version of a method that an agent of a class runs.
[[nodiscard]] const Statement& methodOf(const Program& program, const Statement& call, std::uint32_t classIndex);

using ProgramPtr = std::shared_ptr<const Program>;

/// Checks names and types, then prepares the environment for running.
[[nodiscard]] Result<ProgramPtr> compile(Environment environment, Externals externals = Externals::standard());

} // namespace mimica
