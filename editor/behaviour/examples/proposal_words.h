#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>
#include <QStringList>

namespace mimica {

/// Says in a few words what a proposal changes, and what an example asks for.
class ProposalWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::ProposalWords)

public:
    /// "…unless a Wall is ahead".
    [[nodiscard]] static QString of(const Project& before, const Project& after, Id learner);
    /// The changed cards that are worth showing. An override also changes the parent, but not in what that does.
    [[nodiscard]] static std::vector<Id> cardsToShow(const Project& before, const Project& after);
    /// "You taught: move forward."
    [[nodiscard]] static QString of(const Project& project, const Example& example);
    /// "Key: Up", or an empty text.
    [[nodiscard]] static QString keysOf(const Situation& situation);

private:
    [[nodiscard]] static QStringList ofCard(const Project& before, const Project& after, const Card& card);
    [[nodiscard]] static QStringList ofBranch(const Project& project, const Card& card, const Branch& was,
                                              const Branch& now);
};

} // namespace mimica
