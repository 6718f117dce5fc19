#pragma once

#include "asmobj/visual/translation.h"
#include "editor/text/directions.h"

namespace mimica {

/// A branch in words. Everything it returns is plain text.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(mimica::Sentences)

public:
    explicit Sentences(const Translation& context);

    /// "If there is no Brick ahead, move forward."
    [[nodiscard]] QString branch(bool isOtherwise) const;
    /// "there is no Brick ahead", "move forward". Empty for a kind that has no sentence.
    [[nodiscard]] QString clause(const Clause& clause) const;
    /// "the Vitamin", or "the Vitamin ahead" where the branch pictures several.
    [[nodiscard]] QString character(Id who) const;

    /// "Every Frog", or "Every character" for VisibleClass.
    [[nodiscard]] static QString every(const Project& project, Id type);
    /// The name of a class, or "character" for VisibleClass.
    [[nodiscard]] static QString noun(const Project& project, Id type);
    /// A value of a Choice parameter, as its list shows it.
    [[nodiscard]] static QString choice(std::string_view value);
    [[nodiscard]] static QString parameter(std::string_view name);

private:
    [[nodiscard]] QString area(const Clause& clause) const;
    [[nodiscard]] QString key(const Clause& clause) const;
    [[nodiscard]] QString facing(const Clause& clause) const;
    [[nodiscard]] QString shows(const Clause& clause) const;
    [[nodiscard]] QString compare(const Clause& clause) const;
    [[nodiscard]] QString count(const Clause& clause) const;
    [[nodiscard]] QString chance(const Clause& clause) const;
    [[nodiscard]] QString move(const Clause& clause) const;
    [[nodiscard]] QString turn(const Clause& clause) const;
    [[nodiscard]] QString show(const Clause& clause) const;
    [[nodiscard]] QString remove(const Clause& clause) const;
    [[nodiscard]] QString create(const Clause& clause) const;
    [[nodiscard]] QString change(const Clause& clause) const;
    [[nodiscard]] QString end(const Clause& clause) const;

    [[nodiscard]] QString someone(Id type) const;
    [[nodiscard]] QString picture(const Clause& clause) const;
    [[nodiscard]] QString variable(const Clause& clause) const;
    [[nodiscard]] QString value(const Clause& clause) const;
    [[nodiscard]] QString list(const std::vector<Clause>& clauses) const;

    Translation mContext;
    Directions mDirections;
};

} // namespace mimica
