#include "editor/core/text/warning_words.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/core/text/sentences.h"

#include <QStringList>

#include <algorithm>

namespace mimica {
namespace {

struct WarningWords {
    Q_DECLARE_TR_FUNCTIONS(mimica::WarningWords)

public:
    static QString lackOf(const NamedPart& part) {
        const QString value = tr("This rule cannot run without the value “%1”.");
        const std::array sentences{tr("This rule cannot run without the character “%1”."),
                                   value,
                                   value,
                                   tr("This rule cannot run without the method “%1”."),
                                   tr("This rule cannot run without the animated value “%1”."),
                                   tr("This rule cannot run without the picture “%1”."),
                                   tr("This rule cannot run without the sound “%1”."),
                                   tr("This rule cannot run without the scene “%1”."),
                                   tr("This rule cannot run without the place “%1”.")};
        return sentences.at(static_cast<std::size_t>(part.kind)).arg(QString::fromStdString(part.name));
    }

    static QString lacksOf(const Project& project, const Card& card) {
        QStringList sentences;
        for (const Id missing : missingIn(project, *project.ownerOf(card.id), card)) {
            sentences << lackOf(findPart(project, missing).value());
        }
        sentences.removeDuplicates();
        return sentences.join(' ');
    }

    static QString of(const Project& project, const Warning& warning) {
        const Card& card = *project.findCard(warning.card);
        const Branch& branch = *std::ranges::find(card.branches, warning.branch, &Branch::id);
        const Sentences words({project, project.ownerOf(card.id)->id, branch, card.frame});
        const auto phrase = [&](Id clause) { return words.clause(*branch.find(clause)); };
        switch (warning.kind) {
        case Warning::Kind::Broken:
            return lacksOf(project, card) + " " + tr("It runs again once that is back, or you choose another.");
        case Warning::Kind::Contradiction:
            return tr("This can never happen: “%1” and “%2” cannot both be true.")
                .arg(phrase(warning.first), phrase(warning.second));
        case Warning::Kind::TwoValues:
            return tr("This can never happen: it cannot both “%1” and “%2”.")
                .arg(phrase(warning.first), phrase(warning.second));
        case Warning::Kind::WithItself:
            return tr("“%1” compares a character’s value with itself. To compare two, pick the other in the formula’s "
                      "list.")
                .arg(phrase(warning.first));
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

QString whatIsMissing(const Project& project, const Card& card) {
    return WarningWords::lacksOf(project, card);
}

QString describe(const Project& project, const Warning& warning) {
    return WarningWords::of(project, warning);
}

} // namespace mimica
