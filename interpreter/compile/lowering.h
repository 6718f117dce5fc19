#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/support/chance.h"

#include <set>

namespace mimica {

/// Compiles checked rules into Statements and Terms, and notes in the Program what that code needs. Throws Failure.
class Lowering {
public:
    Lowering(Program& program, TextPool& texts) : mProgram(program), mTexts(texts) {}

    /// Compiles a rule. Messages name a rule that has no label after `owner`.
    [[nodiscard]] Statement lower(const Rule& rule, const std::string& owner, std::uint32_t classIndex = 0);
    [[nodiscard]] Term lowerFormula(const Expression& formula);
    /// Sets ClassCode::needsPast. Call it after all rules have been lowered.
    void markWhoNeedsPast();

    /// The index of a method's name in Program::methodNames. The name is appended if it is not there.
    [[nodiscard]] std::uint32_t methodNumber(const std::string& name);
    [[nodiscard]] std::size_t sceneNumber(const std::string& name) const;

private:
    enum class Within : std::uint8_t { NoFiring, BlockOfUpdates, Firing };

    struct Context {
        Within within = Within::NoFiring;
        std::uint32_t depth = 0;
        /// The origin of the nearest enclosing rule that has a label.
        std::optional<std::uint32_t> labelled;
    };

    Statement lower(const Rule& rule, Context context);
    /// Sets Statement::opensFiring. A FiringRule starts its own firing even inside a plain block of updates; no other
    /// firings nest.
    static void markFiring(const Rule& rule, Statement& statement, Context& context);
    /// Makes a ChooseRule that no search binds pick among the agents that satisfy the conditional in its body.
    static void addPick(Statement& body, const Term& pick);
    std::uint32_t originOf(const Rule& rule, Context& context);
    /// The Draw::place for an id. Calls and rules without an id are numbered in document order, above all ids.
    std::uint64_t placeOf(Id id);

    Term lower(const Expression& expression);
    void lowerStandardCall(const Expression& call, Term& term);
    void lowerExternalCall(const Expression& call, Term& term);
    Term lowerCommand(const Expression& call);
    void lowerParameters(const Expression& call, const ExternalSignature& signature, Term& term);
    [[nodiscard]] std::size_t indexOf(const Expression& argument, const ExternalParameter& parameter);

    Program& mProgram;
    TextPool& mTexts;
    std::string mOwner;
    std::uint32_t mClassIndex = 0;
    /// The classes whose Past a rule can ask for. Each entry includes its subclasses.
    std::set<std::uint32_t> mAskedForPast;
    std::set<std::pair<std::uint32_t, std::uint32_t>> mChangesOfClass;
    std::uint64_t mLastPlace = schedulerPlace;
};

} // namespace mimica
