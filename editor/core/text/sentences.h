#pragma once

#include "asmobj/visual/clauses/branch_context.h"
#include "editor/core/text/directions.h"

#include <map>

namespace mimica {

/// A branch in words. Everything it returns is plain text.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(mimica::Sentences)

public:
    explicit Sentences(const BranchContext& context);

    /// "If there is no Brick ahead, move forward."
    [[nodiscard]] QString branch(bool isOtherwise) const;
    /// "Up is pressed and there is no Brick ahead". The branch must have a condition.
    [[nodiscard]] QString conditions() const;
    /// "there is no Brick ahead", "move forward". Empty for a kind that has no sentence.
    [[nodiscard]] QString clause(const Clause& clause) const;
    /// Says which actions an edit of the conditions has taken away; empty where it has taken none.
    [[nodiscard]] QString lossIn(const Branch& edited) const;
    /// "the Vitamin", or "the Vitamin ahead" where the branch pictures several.
    [[nodiscard]] QString character(Id who) const;

    /// The sentence of a branch or an animated value, by its id, after the name of its class. Empty where there is
    /// none.
    [[nodiscard]] static QString quote(const Project& project, Id branch);
    /// One of keyNames, as the user's keyboard has it.
    [[nodiscard]] static QString key(const std::string& name);
    /// "Every Frog", "Every character" for VisibleClass, or "The Director".
    [[nodiscard]] static QString every(const Project& project, Id type);
    /// The name of a class, or "character" for VisibleClass.
    [[nodiscard]] static QString noun(const Project& project, Id type);
    /// The name of anything that a rule can name, also where that is missing.
    [[nodiscard]] static QString name(const Project& project, Id part);
    /// What the menus call the entry that adds a clause. Empty for a kind that has none.
    [[nodiscard]] QString menuEntry(const Clause& clause) const;
    /// What a form calls one of a kind's parameters, or one of the choices of a parameter.
    [[nodiscard]] static QString setting(const Kind& kind, std::string_view name);
    [[nodiscard]] static QString symmetry(Symmetry symmetry);
    [[nodiscard]] static QString mode(Group::Mode mode);

private:
    /// All the wording of one kind of condition or action. Its fixed texts are translated when they are shown.
    struct KindWords {
        /// Where set, the last two are for a clause about a found character, and for a clause of the Director.
        struct Menu {
            const char* usual = nullptr;
            const char* ofOther = nullptr;
            const char* ofDirector = nullptr;
        };

        std::string_view kind;
        Menu menu;
        /// The parameters and choices that only this kind has; sharedSetting() knows the others.
        std::map<std::string_view, const char*> settings;
        QString (*phrase)(const Sentences&, const Clause&) = nullptr;
    };

    [[nodiscard]] static const std::vector<KindWords>& conditionWords();
    [[nodiscard]] static const std::vector<KindWords>& actionWords();
    /// Null for a kind that has no wording.
    [[nodiscard]] static const KindWords* wordsOf(const Kind& kind);
    [[nodiscard]] static QString sharedSetting(std::string_view name);

    [[nodiscard]] QString area(const Clause& clause) const;
    /// "a Box", "no Goal", "exactly 3 × Cell".
    [[nodiscard]] QString whoIsFound(const Clause& area) const;
    /// "ahead with no Goal under it".
    [[nodiscard]] QString finding(const Clause& area) const;
    /// Whether the phrase of another condition includes this one.
    [[nodiscard]] bool isInsideAnother(const Clause& condition) const;
    /// `mine` where the clause is about the actor; else `theirs`, with the character as its %1.
    [[nodiscard]] QString about(const Clause& clause, const QString& mine, const QString& theirs) const;
    /// "at least 3", or just "3" for "equal".
    [[nodiscard]] static QString amount(const std::string& relation, const QString& number);
    [[nodiscard]] static QString quoted(const Clause& clause, std::string_view parameter);
    [[nodiscard]] QString emptyCell(const Clause& clause) const;
    [[nodiscard]] QString glide(const Clause& move) const;
    [[nodiscard]] QString signal(const Clause& clause, const QString& receiver) const;
    [[nodiscard]] QString nounOf(const Clause& clause, std::string_view parameter) const;
    [[nodiscard]] QString someone(Id type) const;
    [[nodiscard]] QString picture(const Clause& clause) const;
    [[nodiscard]] QString variable(const Clause& clause) const;
    /// A Number parameter, or the name of the variable that takes its place.
    [[nodiscard]] QString number(const Clause& clause, std::string_view parameter) const;
    [[nodiscard]] QString value(const Clause& clause) const;
    /// `joint` has %1 for all but the last, and %2 for that.
    [[nodiscard]] QString list(const std::vector<Clause>& clauses, const QString& joint = tr("%1 and %2")) const;

    BranchContext mContext;
    Directions mDirections;
};

} // namespace mimica
