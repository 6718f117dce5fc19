#include "editor/text/warning_words.h"

#include "editor/text/sentences.h"

#include <algorithm>

namespace mimica {
namespace {

struct WarningWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::WarningWords)

public:
    static QString of(const Project& project, const Warning& warning) {
        const Card& card = *project.findCard(warning.card);
        const Branch& branch = *std::ranges::find(card.branches, warning.branch, &Branch::id);
        const Sentences words({project, project.ownerOf(card.id)->id, branch, card.frame});
        const auto phrase = [&](Id clause) { return words.clause(*branch.find(clause)); };
        switch (warning.kind) {
        case Warning::Kind::Contradiction:
            return tr("This can never happen: “%1” and “%2” cannot both be true.")
                .arg(phrase(warning.first), phrase(warning.second));
        case Warning::Kind::TwoValues:
            return tr("This can never happen: it cannot both “%1” and “%2”.")
                .arg(phrase(warning.first), phrase(warning.second));
        case Warning::Kind::NobodyEver:
            return tr("This cannot happen yet: no scene has any %1, and no rule makes one.")
                .arg(Sentences::noun(project, branch.find(warning.first)->reference("class")));
        case Warning::Kind::NeverSent:
            return tr("This cannot happen yet: no rule sends the message “%1”.")
                .arg(QString::fromStdString(branch.find(warning.first)->text("message")));
        case Warning::Kind::NeverCalled:
            return tr("This cannot happen yet: no rule says to do its method.");
        case Warning::Kind::Shadowed:
            return tr("This can never happen: whenever it fits, an earlier rule fits first. %1")
                .arg(Sentences::quote(project, warning.first));
        case Warning::Kind::AlwaysLoses:
            break;
        }
        return tr("Whenever this fits, a rule above fits too and wins. Try moving this one up. %1")
            .arg(Sentences::quote(project, warning.first));
    }
};

} // namespace

QString describe(const Project& project, const Warning& warning) {
    return WarningWords::of(project, warning);
}

} // namespace mimica
