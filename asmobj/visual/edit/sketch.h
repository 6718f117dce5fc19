#pragma once

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/branch_context.h"

#include <functional>
#include <map>
#include <set>

namespace mimica {

/// How a character stands on the stage. The offset is from the actor's position in the before picture.
struct Pose {
    Point offset;
    double rotation = 0;
    /// Id::None means the class's usual picture.
    Id picture = Id::None;
};

/// A character in a rule's pictures.
struct Figure {
    enum class Fate : std::uint8_t { Stays, Removed, Created };

    /// The id of the Area that finds the character or of the Create that makes it, or Id::None for the actor.
    Id who = Id::None;
    Id type = Id::None;
    Pose before;
    Pose after;
    Fate fate = Fate::Stays;
    /// The class that it becomes, if any.
    Id becomes = Id::None;
};

/// A branch that is edited as a before picture and an after picture. It turns what the user does on the stage into
/// conditions and actions, and keeps only the net change. Teach and the cards both edit through it.
class Sketch {
public:
    /// Edits an existing branch of a card. Its actor may face any way, and is drawn facing right.
    Sketch(ProjectPtr project, Id owner, Frame frame, Branch branch);
    /// Starts a demonstration by a character on a stage, with an empty branch.
    Sketch(ProjectPtr project, Id owner, double facing, Id picture);

    [[nodiscard]] const Project& project() const { return *mProject; }
    [[nodiscard]] Id owner() const { return mOwner; }
    [[nodiscard]] Frame frame() const { return mFrame; }
    /// The symmetry of the card that the branch is in, or will be in.
    [[nodiscard]] Symmetry symmetry() const { return mSymmetry; }
    void setSymmetry(Symmetry symmetry) { mSymmetry = symmetry; }
    [[nodiscard]] const Branch& branch() const { return mBranch; }
    /// The next id to give out, which is above every id in the branch.
    [[nodiscard]] std::uint32_t nextId() const { return mNextId; }
    [[nodiscard]] Id newId() { return Id{mNextId++}; }

    [[nodiscard]] BranchContext context() const { return {*mProject, mOwner, mBranch, mFrame}; }
    /// Whether an arrow key is among the conditions, which suggests screen directions.
    [[nodiscard]] bool hasArrowKeyCondition() const;

    /// Whether keeping either sketch would give the same.
    [[nodiscard]] bool saysTheSameAs(const Sketch& other) const {
        return mBranch == other.mBranch && mFrame == other.mFrame && mOwner == other.mOwner &&
               mSymmetry == other.mSymmetry && mLeavers == other.mLeavers;
    }
    /// Whether the rule turns the actor, and does not move it.
    [[nodiscard]] bool onlyTurns() const;
    /// Where the actor is going, in the card's frame: the end of its move or, if it only turns, the cell that it will
    /// face.
    [[nodiscard]] std::optional<Point> destination() const;

    /// The pictured characters: the actor, then those that are found, then those that are made.
    [[nodiscard]] std::vector<Figure> figures() const;
    [[nodiscard]] std::optional<Figure> figure(Id who) const;
    /// How far the card's frame is turned on the stage.
    [[nodiscard]] double frameAngle() const;
    [[nodiscard]] Point toStage(Point offset) const { return mimica::project(offset, frameAngle()); }
    [[nodiscard]] Point toFrame(Point offset) const { return unproject(offset, frameAngle()); }
    /// The action of a given kind on a character, or null.
    [[nodiscard]] const Clause* actionOn(Id who, const Kind& kind) const;

    /// A copy of the sketch as a card draws it, without the poses that the characters had in a demonstration.
    [[nodiscard]] Sketch asCard() const;
    /// Takes over the edits made to a copy from asCard(), and keeps the demonstration's poses.
    void adopt(const Sketch& card);
    /// Goes back to an earlier version of the sketch. nextId() does not go back, so no id is used twice.
    void revertTo(const Sketch& earlier);

    // These add to the sketch's own copy of the project, so that an abandoned sketch leaves nothing behind.
    Id addPicture(Picture picture);
    Id addSound(Sound sound);
    /// Adds a variable, which the stage displays if it is a number. The name gets a number if need be.
    Id addWorldVariable(const std::string& name, const Value& initial = std::int64_t{0});
    /// Adds an attribute to a class or, for Id::None, a world variable. It gets an id, and a name that is free.
    Id addValue(Id type, Variable variable);
    /// Like addWorldVariable(), and keep() also gives the Director a card that loses the game when the variable is used
    /// up.
    Id addLives(const std::string& name, const Value& initial);

    /// Writes the branch into a card of `target`, the project that it was sketched on, and gives its classes the
    /// abilities that it needs.
    void keep(Project& target, Id card) const;
    /// Adds the branch to `target` as its owner's first card, and returns that card.
    Id keepAsNewCard(Project& target) const;

    /// Changes the frame, and rewrites the clauses so that the pictures stay the same.
    void setFrame(Frame frame);
    void setOwner(Id owner);

    // Edits of the before picture. The functions that add an area return its id.

    /// Adds an area for a character that is on the stage in a demonstration, and remembers its pose.
    Id include(Id type, const Pose& seen);
    /// Adds an area that looks for a class. With `from`, the search starts from that found character. Without it, the
    /// Director's area looks anywhere in the scene.
    Id require(Id type, Point offset, Id from = Id::None);
    Id requireNobody(Point offset);
    /// Sets the class that an existing area looks for. An area that meant "nobody is here" stops being negated.
    void setClass(Id area, Id type);
    /// Moves and resizes an area to `box`, in the card's frame. The areas of the character that it finds move with it.
    void placeArea(Id area, const Box& box);
    void negate(Id condition);
    /// Makes the rule's arrow keys, and W, A, S and D, count for as long as they are held.
    void holdSteeringKeys();
    /// The id of the negated area that keeps a class from being at the actor's destination(), or Id::None.
    [[nodiscard]] Id guardAgainst(Id type) const;
    /// Adds or drops the area that guardAgainst() finds. An added area follows the actor's destination from then on.
    void setGuard(Id type, bool wanted);

    // Edits of the after picture.

    void moveTo(Id who, Point offset);
    /// Gives the actor a move of length zero. Unlike no move at all, that beats the moves of lower rules.
    void stay();
    void turnTo(Id who, double rotation);
    /// Turns the actor's move into the way that it faces from the start, for its speed to carry it along. keep() turns
    /// the characters of its class that face as it did.
    void launch();
    void show(Id who, Id picture);
    void remove(Id who);
    /// A character of another family than the actor's is taken for a shot, and letLeave() is switched on for it.
    Id create(Id type, Point offset);
    /// Makes a created character appear anywhere in the top row of a scene, and lets it leave at the edge.
    void createAlongTop(Id creation, std::size_t scene);
    /// Whether the sketch may make a class leave at the edge, which it does not do yet.
    [[nodiscard]] bool canLetLeave(Id type) const;
    /// Whether keep() also makes the class of a created character leave at the edge; see Lifetime::leavesAtEdge.
    [[nodiscard]] bool letsLeave(Id creation) const { return mLeavers.contains(creation); }
    void letLeave(Id creation, bool leaves);

    /// Adds a character from the Cast to a demonstration, as one that is made or as one that must be there.
    Id dragIn(Id type, Point offset, bool isMade);
    /// The character that dragIn() added last, if the rule still has it.
    [[nodiscard]] std::optional<Figure> draggedIn() const {
        return mDraggedIn == Id::None ? std::nullopt : figure(mDraggedIn);
    }

    // Edits of any clause.

    /// Replaces the clause that has the same id, or else adds the clause, with a new id if it has none. Returns its id.
    Id put(Clause clause);
    /// Drops a clause, and the clauses about the character that it finds or makes.
    void drop(Id clause);
    /// Replaces a missing class, value or other part in all the clauses that refer to it.
    void replace(Id missing, Id replacement);

private:
    [[nodiscard]] Pose poseBefore(Id who, Point offset) const;
    [[nodiscard]] Figure standing(Id who, Id type, Point offset) const;
    [[nodiscard]] Clause copyOf(Id clause) const;
    [[nodiscard]] bool isCreated(Id who) const;
    /// A copy of the action of a given kind on a character, or a new such action if there is none.
    [[nodiscard]] Clause actionFor(Id who, const Kind& kind) const;
    Id extendProject(const std::function<Id(Project&)>& add);
    void putIf(bool wanted, Clause action);
    void moveGuards();

    ProjectPtr mProject;
    Id mOwner;
    Frame mFrame;
    Symmetry mSymmetry = Symmetry::AsDrawn;
    Branch mBranch;
    std::uint32_t mNextId;
    /// The poses that the characters really had in a demonstration, by Figure::who. The rule does not test them.
    std::map<Id, Pose> mSeen;
    /// The areas that follow the actor's destination.
    std::set<Id> mGuards;
    std::set<Id> mLeavers;
    Id mDraggedIn = Id::None;
    Id mLives = Id::None;
    /// The way that the actor faced before launch().
    std::optional<double> mUnlaunched;
};

} // namespace mimica
