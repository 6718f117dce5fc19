#pragma once

#include "asmobj/visual/clauses/branch_context.h"
#include "editor/core/text/directions.h"

#include <map>

namespace mimica {

/// Puts a branch and its clauses into words. Everything it returns is plain text.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(mimica::Sentences)

public:
    explicit Sentences(const BranchContext& context);

    /// "If there is no Brick ahead, move forward."
    [[nodiscard]] QString branch(bool isOtherwise) const;
    /// Like that, and for a card that applies in four directions, a second sentence that says so.
    [[nodiscard]] QString branch(bool isOtherwise, Symmetry symmetry) const;
    /// "Up is pressed and there is no Brick ahead". The branch must have a condition.
    [[nodiscard]] QString conditions() const;
    /// "there is no Brick ahead", "move forward". Empty for a kind that has no sentence.
    [[nodiscard]] QString clause(const Clause& clause) const;
    /// Like clause(), for a condition, with whoever it looks for first: "a Wall is ahead".
    [[nodiscard]] QString presence(const Clause& condition) const;
    /// "turn right and move forward", "do nothing".
    [[nodiscard]] QString actions() const;
    /// Says which actions were removed as a result of editing the conditions. The text is empty if none were.
    [[nodiscard]] QString lossIn(const Branch& edited) const;
    /// "the Vitamin", or "the Vitamin ahead" where the branch pictures several.
    [[nodiscard]] QString character(Id who) const;

    /// Returns the sentence of a branch, or the name of an animated value, after the name of its class. The text is
    /// empty if the id is neither.
    [[nodiscard]] static QString quote(const Project& project, Id branch);
    /// The sentences of all branches of a card, as seen by the class `viewer`.
    [[nodiscard]] static QString card(const Project& project, Id viewer, const Card& card);
    /// The name of a class as a heading, which is "Everyone" for VisibleClass.
    [[nodiscard]] static QString title(const Project& project, Id type);
    /// Returns the translated label of one of keyNames.
    [[nodiscard]] static QString key(const std::string& name);
    /// "Every Frog", "Everyone" for VisibleClass, or "The Director".
    [[nodiscard]] static QString every(const Project& project, Id type);
    /// The name of a class, or "character" for VisibleClass.
    [[nodiscard]] static QString noun(const Project& project, Id type);
    /// Returns the name of any part that a rule can refer to, even if that part has been deleted.
    [[nodiscard]] static QString name(const Project& project, Id part);
    /// Returns the text of the menu entry that adds a clause, or an empty text if its kind has no entry.
    [[nodiscard]] QString menuEntry(const Clause& clause) const;
    /// Returns the label that a form shows for one of a kind's parameters, or for one of a parameter's choices.
    [[nodiscard]] static QString setting(const Kind& kind, std::string_view name);
    /// The label of a parameter of a clause of this branch, which may depend on the card's directions.
    [[nodiscard]] QString label(const Clause& clause, std::string_view parameter) const;
    [[nodiscard]] static QString symmetry(Symmetry symmetry);
    [[nodiscard]] static QString mode(Group::Mode mode);

private:
    /// All the wording of one kind of condition or action. Its fixed texts are translated when they are shown.
    struct KindWords {
        /// The texts of the menu entry. If set, `ofOther` replaces `usual` for a clause about a found character, and
        /// `ofDirector` for a clause of the Director.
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
    /// The actions that concern the pointer, speed and jumping, and those that concern looks, sound and the player.
    [[nodiscard]] static const std::vector<KindWords>& motionWords();
    [[nodiscard]] static const std::vector<KindWords>& showWords();
    /// The actions that concern cell values, the pen, and values that hold a character.
    [[nodiscard]] static const std::vector<KindWords>& groundWords();
    /// Returns null for a kind that has no wording.
    [[nodiscard]] static const KindWords* wordsOf(const Kind& kind);
    [[nodiscard]] static QString sharedSetting(std::string_view name);

    [[nodiscard]] QString area(const Clause& clause) const;
    /// "a Box", "no Goal", "exactly 3 × Cell".
    [[nodiscard]] QString whoIsFound(const Clause& area) const;
    /// "ahead with no Goal under it".
    [[nodiscard]] QString finding(const Clause& area) const;
    /// Whether the phrase of another condition includes this one.
    [[nodiscard]] bool isInsideAnother(const Clause& condition) const;
    /// Returns `mine` if the clause is about the actor, and otherwise `theirs` with the character as its %1.
    [[nodiscard]] QString about(const Clause& clause, const QString& mine, const QString& theirs) const;
    /// "at least 3", or just "3" for "equal".
    [[nodiscard]] static QString amount(const std::string& relation, const QString& number);
    [[nodiscard]] static QString quoted(const Clause& clause, std::string_view parameter);
    [[nodiscard]] QString emptyCell(const Clause& clause) const;
    /// "1 second", "2.5 seconds".
    [[nodiscard]] static QString seconds(const QString& number);
    /// "column 3, row 5".
    [[nodiscard]] QString spot(Point place) const;
    [[nodiscard]] QString birthplace(const Clause& create) const;
    [[nodiscard]] QString pointer(const Clause& clause) const;
    [[nodiscard]] QString glide(const Clause& move) const;
    [[nodiscard]] QString signal(const Clause& clause, const QString& receiver) const;
    [[nodiscard]] QString nounOf(const Clause& clause, std::string_view parameter) const;
    [[nodiscard]] QString someone(Id type) const;
    [[nodiscard]] QString picture(const Clause& clause) const;
    [[nodiscard]] QString scene(const Clause& clause) const;
    [[nodiscard]] QString variable(const Clause& clause) const;
    /// Returns the text of a Number parameter, or of the range, value or formula that takes its place.
    [[nodiscard]] QString number(const Clause& clause, std::string_view parameter) const;
    /// Like number(), for a length: "2 cells", "between 1 and 3 cells".
    [[nodiscard]] QString length(const Clause& clause, std::string_view parameter) const;
    /// The "x" and "y" of a clause in which either is a formula: "“speed” cells forward".
    [[nodiscard]] QString offset(const Clause& clause) const;
    /// Lists the formulas of those parameters that a phrase cannot show: " (Width: “sight”)".
    [[nodiscard]] QString aside(const Clause& clause, std::initializer_list<std::string_view> parameters) const;
    [[nodiscard]] QString move(const Clause& clause) const;
    /// A character, or the middle of a crowd, to turn or step toward.
    [[nodiscard]] QString target(Id whom) const;
    [[nodiscard]] QString value(const Clause& clause) const;
    /// Joins the phrases of one or more clauses. In `joint`, %1 is all but the last phrase, and %2 is the last.
    [[nodiscard]] QString list(const std::vector<Clause>& clauses, const QString& joint = tr("%1 and %2")) const;

    BranchContext mContext;
    Directions mDirections;
};

} // namespace mimica
