#pragma once

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/branch_context.h"

#include <functional>
#include <map>
#include <set>

namespace mimica {

/// How a character stands on the stage. The offset is from where the actor stood before.
struct Pose {
    Point offset;
    double rotation = 0;
    /// None for its class's usual picture.
    Id picture = Id::None;
};

/// A character in a rule's pictures.
struct Figure {
    enum class Fate : std::uint8_t { Stays, Removed, Created };

    /// None for the actor; else the Area that finds it, or the Create that makes it.
    Id who = Id::None;
    Id type = Id::None;
    Pose before;
    Pose after;
    Fate fate = Fate::Stays;
    /// The class that it becomes, if any.
    Id becomes = Id::None;
};

/// A branch, edited as a pair of pictures: it takes what the user does on the stage, and keeps the conditions
/// and actions that say so. Only the net change is kept. Teach and the cards both edit through it.
class Sketch {
public:
    /// A card's branch, whose actor may face anywhere and is drawn facing right.
    Sketch(ProjectPtr project, Id owner, Frame frame, Branch branch);
    /// The start of a demonstration by a character on a stage.
    Sketch(ProjectPtr project, Id owner, double facing, Id picture);

    [[nodiscard]] const Project& project() const { return *mProject; }
    [[nodiscard]] Id owner() const { return mOwner; }
    [[nodiscard]] Frame frame() const { return mFrame; }
    [[nodiscard]] const Branch& branch() const { return mBranch; }
    /// Above every id in the branch.
    [[nodiscard]] std::uint32_t nextId() const { return mNextId; }
    [[nodiscard]] Id newId() { return Id{mNextId++}; }

    [[nodiscard]] BranchContext context() const { return {*mProject, mOwner, mBranch, mFrame}; }
    /// Whether an arrow key is among the conditions, which suggests screen directions.
    [[nodiscard]] bool isSteered() const;

    /// The actor, then those found, then those made.
    [[nodiscard]] std::vector<Figure> figures() const;
    [[nodiscard]] std::optional<Figure> figure(Id who) const;
    /// How far the card's frame is turned on the stage.
    [[nodiscard]] double frameAngle() const;
    [[nodiscard]] Point toStage(Point offset) const { return mimica::project(offset, frameAngle()); }
    [[nodiscard]] Point toFrame(Point offset) const { return unproject(offset, frameAngle()); }
    /// The action of a kind on a character; null where there is none.
    [[nodiscard]] const Clause* actionOn(Id who, const Kind& kind) const;

    /// The same branch as a card draws it, with nothing of how the characters of a demonstration stood.
    [[nodiscard]] Sketch asCard() const;
    /// Takes over the edits made to asCard().
    void adopt(const Sketch& card);
    /// Goes back to an earlier version of itself, without ever using an id twice.
    void revertTo(const Sketch& earlier);

    // These add to the sketch's own copy of the project, so that an abandoned sketch leaves nothing behind.
    Id addPicture(Picture picture);
    Id addSound(Sound sound);
    /// A whole number that the stage shows. The name gets a number if need be.
    Id addWorldVariable(const std::string& name);

    /// Writes the branch into a card of `target`, the project that it was sketched on.
    void keep(Project& target, Id card) const;
    /// Adds the branch to `target` as its owner's first card, and returns that card.
    Id keepAsNewCard(Project& target) const;

    /// Reinterprets the same pictures.
    void setFrame(Frame frame);
    void setOwner(Id owner);

    // The before picture. Those that add an area return its id.

    Id include(Id type, const Pose& seen);
    /// With `from`, the area is one of that found character's own. The Director's finds are anywhere.
    Id require(Id type, Point offset, Id from = Id::None);
    Id requireNobody(Point offset);
    /// Requires a class in an existing area. An area for nobody stops being negated.
    void setClass(Id area, Id type);
    /// `box` is in the card's frame. The areas of whoever it finds go along.
    void placeArea(Id area, const Box& box);
    void negate(Id condition);
    /// The area that keeps the actor from moving onto a class; none where there is none.
    [[nodiscard]] Id guardAgainst(Id type) const;
    /// Adds or drops such an area. It follows the actor's destination from then on.
    void setGuard(Id type, bool wanted);

    // The after picture.

    void moveTo(Id who, Point offset);
    /// A move of no length, which unlike no move at all beats the moves of lower rules.
    void stay();
    void turnTo(Id who, double rotation);
    void show(Id who, Id picture);
    void remove(Id who);
    Id create(Id type, Point offset);

    // Any clause.

    /// Replaces the clause with the same id, or adds one that has none. Returns its id.
    Id put(Clause clause);
    /// Drops a clause, and those that are about its character.
    void drop(Id clause);
    /// Puts another class, value or other part in the place of one that clauses miss.
    void replace(Id missing, Id replacement);

private:
    [[nodiscard]] Pose poseBefore(Id who, Point offset) const;
    [[nodiscard]] Figure standing(Id who, Id type, Point offset) const;
    [[nodiscard]] Clause copyOf(Id clause) const;
    [[nodiscard]] bool isCreated(Id who) const;
    /// The action of a kind on a character as it is, or else a new one.
    [[nodiscard]] Clause actionFor(Id who, const Kind& kind) const;
    Id extendProject(const std::function<Id(Project&)>& add);
    void putIf(bool wanted, Clause action);

    ProjectPtr mProject;
    Id mOwner;
    Frame mFrame;
    Branch mBranch;
    std::uint32_t mNextId;
    /// How characters really stood, in a demonstration. The rule does not test any of it.
    std::map<Id, Pose> mSeen;
    std::set<Id> mGuards;
};

} // namespace mimica
