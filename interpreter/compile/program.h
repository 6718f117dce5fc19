#pragma once

#include "asmobj/model/check.h"
#include "asmobj/visual/levels/level.h"
#include "interpreter/builtins/externals.h"
#include "interpreter/compile/code.h"

#include <map>
#include <memory>

namespace mimica {

/// The two parts of a step in which agents run rules. The main rules see what the early ones have done.
enum class Phase : std::uint8_t { Early, Main };

/// The compiled rules and defaults of one class.
struct ClassCode {
    /// The class's own rule, without those that it inherits.
    Statement rule;
    std::optional<Statement> imageRule;
    /// The classes whose rules an agent of this class runs, subclass first. It is empty if there is nothing to run.
    std::vector<std::uint32_t> completeRule;
    /// A new agent's value for each slot.
    std::vector<double> defaults;
    /// The name of the class's picture, as a TextPool handle.
    double picture = 0;
    /// The methods that the class itself defines, by index into Program::methodNames.
    std::map<std::uint32_t, Statement> methods;
    /// The class's own starting values that are worked out, by slot; see ClassInfo::starts.
    std::map<std::uint32_t, Statement> starts;
    /// Like `defaults`, with NaN for each starting value that is still to be worked out.
    std::vector<double> blanks;
    /// Whether a rule can ask for the Past of an agent of this class, at once or after a change of class.
    bool needsPast = false;
    /// Whether a search looks for agents of this class on several cells at once. See CellCounts::count().
    bool isSummed = false;
    /// Like `rule` and `completeRule`, for Phase::Early.
    Statement earlyRule;
    std::vector<std::uint32_t> completeEarlyRule;

    [[nodiscard]] const Statement& ruleIn(Phase phase) const { return phase == Phase::Early ? earlyRule : rule; }
    [[nodiscard]] const std::vector<std::uint32_t>& ownersIn(Phase phase) const {
        return phase == Phase::Early ? completeEarlyRule : completeRule;
    }
    /// Whether an agent of this class has any rule to run.
    [[nodiscard]] bool hasRules() const { return !completeRule.empty() || !completeEarlyRule.empty(); }
};

/// A cell value, or a scent that no world variable declares.
struct CellLayer {
    std::string name;
    CellValue settings;
    /// The index of its world variable, if it has one.
    std::optional<std::uint32_t> variable;
};

/// A checked environment, ready to run. It never changes, so runs, views and threads share it.
struct Program {
    Environment environment;
    ClassTable classes;
    Externals externals;
    /// The code of each class, by class index.
    std::vector<ClassCode> code;
    Statement initialState;
    std::optional<Statement> director;
    /// The rules of the scenes that have one, by scene index.
    std::map<std::size_t, Statement> sceneRules;
    /// The characters from text levels, by scene index. They are placed after the scene's own characters.
    std::map<std::size_t, LevelCells> levels;
    std::vector<std::string> methodNames;
    std::vector<CellLayer> cellLayers;
    bool changesScene = false;
    /// Whether any rule turns a character into a solid class.
    bool makesSolid = false;
    std::vector<Origin> origins;
    std::vector<std::uint32_t> solidClasses;
    std::shared_ptr<const TextPool> texts;
    /// The most variables that are ever in scope at once.
    std::uint32_t variableCount = 1;
    /// The formulas, ordered so that each comes after the formulas that it reads.
    std::vector<Formula> formulas;
    /// For each world variable that Earlier reads, how many of its earlier values a run must keep.
    std::map<std::uint32_t, std::size_t> lookBacks;
    bool hasLifetimes = false;
    /// Whether any class has an early rule.
    bool hasEarlyRules = false;
    /// Whether a rule asks about the pointer, or a class can be dragged.
    bool usesPointer = false;
    /// Whether any class has a starting value that is worked out.
    bool hasStartFormulas = false;
};

/// Makes an empty table for each class.
[[nodiscard]] std::vector<Table> emptyTables(const Program& program, const Space& space);

/// The version of a method that an agent of a class runs.
[[nodiscard]] const Statement& methodOf(const Program& program, const Statement& call, std::uint32_t classIndex);

using ProgramPtr = std::shared_ptr<const Program>;

/// Checks names and types, then prepares the environment for running.
[[nodiscard]] Result<ProgramPtr> compile(Environment environment, Externals externals = Externals::standard());

} // namespace mimica
