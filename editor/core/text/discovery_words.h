#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/analysis/exploration.h"

#include <QCoreApplication>

namespace mimica {

/// What an exploration has found, in plain text.
class DiscoveryWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::DiscoveryWords)

public:
    [[nodiscard]] static QString answer(ExplorationQuery::Question question, const ExplorationResult& discovery);
    /// Describes the keys and the luck that lead to what was found, or lists the rules that have not fired.
    [[nodiscard]] static QString detail(const Project& project, const ExplorationResult& discovery);
    /// Says whether the search saw every state, and if not, why.
    [[nodiscard]] static QString coverage(const ExplorationResult& discovery);

private:
    [[nodiscard]] static QString keys(const Witness& witness, int grid);
};

} // namespace mimica
