#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/history.h"

#include <QString>

namespace mimica {

/// What one rule did for one character in one step, and why. The last two kinds instead say who last did something to
/// the character, or to a value.
struct Answer {
    enum class Kind : std::uint8_t {
        Fired,
        Failed,
        EarlierBranch,
        Clashed,
        Blocked,
        NotTried,
        Off,
        Befell,
        ChangedValue
    };

    Kind kind = Kind::NotTried;
    /// Id::None when an ASM-OBJ file is running.
    Id card = Id::None;
    /// The class that has the rule. It is empty if `rule` names it.
    QString owner;
    /// The rule's sentence, or its label in an ASM-OBJ file.
    QString rule;
    QString text;
    /// The other character that the answer is about, or 0.
    AgentId culprit = 0;
    std::vector<Outline> areas;
    /// Empty where the kind says it all.
    QString headline;
};

inline constexpr Names<Answer::Kind, 7> answerNames{
    {"fired", "failed", "earlier-branch", "clashed", "blocked", "not-tried", "off"}};

/// An answer for each branch of each card of the watched agent, which must be in `replay.before`. Without a project,
/// there is one for each firing and each failed conditional.
[[nodiscard]] std::vector<Answer> answersOf(const Project* project, const Replay& replay);

/// An agent's name for display, such as "Ghost 7". The agent must be in the state.
[[nodiscard]] QString labelOf(const Program& program, const State& state, AgentId agent);

} // namespace mimica
