#pragma once

#include "asmobj/visual/project.h"

namespace mimica {

/// The branch that a clause is part of, and how ASM-OBJ names what the clause refers to.
class Translation {
public:
    const Project& project;
    Id owner;
    const Branch& branch;
    Frame frame;

    [[nodiscard]] bool isFirstPerson() const { return frame == Frame::FirstPerson; }
    /// The class of a pictured character; none where the branch pictures no such one.
    [[nodiscard]] Id classOf(Id who) const;
    /// What a clause's "variable" parameter names; null where it names nothing.
    [[nodiscard]] const Variable* variableOf(const Clause& clause) const;

    /// The ASM-OBJ variable that holds a pictured character.
    [[nodiscard]] static std::string nameOf(Id who);
    [[nodiscard]] Expression className(Id type) const;
    [[nodiscard]] Expression pictureName(Id picture) const;
    /// A clause's "variable" parameter as a location, and its "value" parameter as a constant of that type.
    [[nodiscard]] Expression locationOf(const Clause& clause) const;
    [[nodiscard]] Expression valueOf(const Clause& clause) const;

    /// An offset or an angle in the card's frame, as it is on screen.
    [[nodiscard]] Expression screenX(Point offset) const;
    [[nodiscard]] Expression screenY(Point offset) const;
    [[nodiscard]] Expression screenAngle(double angle) const;
};

} // namespace mimica
