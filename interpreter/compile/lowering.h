#pragma once

#include "interpreter/compile/program.h"
#include "interpreter/support/chance.h"

#include <set>

namespace mimica {

/// Turns checked rules into the code that is run, and notes in their program what that code needs. It throws Failure.
class Lowering {
public:
    Lowering(Program& program, TextPool& texts) : mProgram(program), mTexts(texts) {}

    /// Messages call a rule without a label after its `owner`.
    [[nodiscard]] Statement lower(const Rule& rule, const std::string& owner, std::uint32_t classIndex = 0);
    [[nodiscard]] Term lowerFormula(const Expression& formula);
    /// Comes after all rules have been lowered.
    void markWhoNeedsPast();

    /// Its place in Program::methodNames, to which it is added if need be.
    [[nodiscard]] std::uint32_t methodNumber(const std::string& name);
    [[nodiscard]] std::size_t sceneNumber(const std::string& name) const;

private:
    enum class Within : std::uint8_t { NoFiring, BlockOfUpdates, Firing };

    struct Context {
        Within within = Within::NoFiring;
        std::uint32_t depth = 0;
        /// The nearest enclosing rule that has a label.
        std::optional<std::uint32_t> labelled;
    };

    Statement lower(const Rule& rule, Context context);
    /// A FiringRule starts a firing of its own even inside a plain block of updates; nothing else nests.
    static void markFiring(const Rule& rule, Statement& statement, Context& context);
    /// Makes a ChooseRule that no search binds pick among the agents that satisfy the conditional in its body.
    static void addPick(Statement& body, const Term& pick);
    std::uint32_t originOf(const Rule& rule, Context& context);
    /// Places without an id are numbered in document order, above all ids.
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
    /// Each class stands for its family.
    std::set<std::uint32_t> mAskedForPast;
    std::set<std::pair<std::uint32_t, std::uint32_t>> mChangesOfClass;
    std::uint64_t mLastPlace = schedulerPlace;
};

} // namespace mimica
