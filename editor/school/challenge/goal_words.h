#pragma once

#include "editor/school/challenge/goal_check.h"

#include <QCoreApplication>

namespace mimica {

/// Goals and their results, as plain text.
class GoalWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::GoalWords)

public:
    /// For example, "Within 50 steps, no Vitamin is left."
    [[nodiscard]] static QString sentence(const Project& project, const Goal& goal);
    /// For example, "Met in step 12." or "Not met: it goes wrong in step 3."
    [[nodiscard]] static QString result(const Goal& goal, const GoalResult& result);
    /// For example, "Goals met: 1 of 2".
    [[nodiscard]] static QString score(const GoalReport& report);

private:
    /// Abbreviates a key script, as in "→×3, ↑, wait".
    [[nodiscard]] static QString keys(const std::string& script);
};

} // namespace mimica
