#pragma once

#include "asmobj/model/subjects.h"
#include "asmobj/net/net.h"
#include "asmobj/timeline/track.h"
#include "asmobj/visual/project/example.h"
#include "asmobj/visual/project/motion.h"

#include <memory>
#include <optional>

namespace mimica {

/// A range of rotations in which a class shows one picture: from `from` counterclockwise up to the next range's `from`.
struct DialRange {
    double from = 0;
    /// Id::None means the class's picture.
    Id picture = Id::None;

    bool operator==(const DialRange&) const = default;
};

/// How the characters of a class move by themselves.
struct Physics {
    /// Cells a second, the way that the character faces.
    double speed = 0;
    /// Cells a second, each second, down the screen.
    double gravity = 0;

    bool operator==(const Physics&) const = default;
};

/// What an attribute starts as in one class and its subclasses, in place of what its declaration says.
struct Start {
    Id attribute = Id::None;
    /// A value of the attribute's type, or a formula such as a card has.
    std::string value;
    bool isFormula = false;

    bool operator==(const Start&) const = default;
};

struct CharacterClass {
    Id id = Id::None;
    std::string name;
    /// This is Id::None only for VisibleClass and the Director.
    Id parent = Id::None;
    /// A class with neither a picture nor a dial looks like its parent.
    Id picture = Id::None;
    /// If this is absent, the class inherits its parent's body.
    std::optional<Body> body;
    std::vector<Variable> attributes;
    /// The pictures to show by rotation, in rising order of `from`, which is within [0, 360).
    std::vector<DialRange> dial;
    std::vector<Card> cards;
    Provenance source;
    std::vector<Group> groups;
    /// A class inherits its parent's lifetime or lens where its own is absent.
    std::optional<Lifetime> lifetime;
    std::optional<Lens> lens;
    std::vector<Motion> motions;
    /// Like a picture, each of these two makes the class look different from its parent.
    std::optional<Label> label;
    std::optional<FlipBook> flipBook;
    /// If this is absent, the class inherits its parent's.
    std::optional<Physics> physics;
    std::vector<Start> starts;
    /// What its characters have been shown to do, oldest first. The actor of each is of exactly this class.
    std::vector<Example> examples;

    bool operator==(const CharacterClass&) const = default;

    [[nodiscard]] const Group* findGroup(Id group) const;
    /// The class's own group that declares or overrides a method, or null.
    [[nodiscard]] const Group* versionOf(Id method) const;
    [[nodiscard]] std::vector<const Card*> cardsIn(Id group) const;
};

/// What a run of a challenge must achieve. The studio checks it automatically.
struct Goal {
    /// The conditions must come true Within the steps, hold After the last step, or hold Throughout, after every step.
    enum class When : std::uint8_t { Within, After, Throughout };

    When when = When::Within;
    int steps = 50;
    /// The scene that the run starts in. Id::None means the first scene.
    Id scene = Id::None;
    /// The keys that are pressed during the run, in the syntax of `mimica run --keys`.
    std::string keys;
    /// The goal's conditions, which have no actor, like the Director's. The branch has no actions.
    Branch branch;
    Provenance source;

    bool operator==(const Goal&) const = default;
};
inline constexpr Names<Goal::When, 3> goalWhenNames{{"within", "after", "throughout"}};

/// The settings that make a project an exercise for pupils.
struct Challenge {
    std::string instructions;
    /// The classes that a pupil cannot change.
    std::vector<Id> locked;
    std::vector<Goal> goals;
    /// The name of the pupil who handed this copy in. It is empty in the teacher's original.
    std::string pupil;
    Provenance source;
    /// The world variables whose sliders and switches a pupil may set for the goals.
    std::vector<Id> open;
    /// What the teacher asks for in writing, if anything, and what the pupil has written.
    std::string question;
    std::string answer;

    bool operator==(const Challenge&) const = default;
};

/// The id, kind and name of something that a rule can refer to. A project keeps one for each part that its rules still
/// refer to but cannot find; see missing_parts.h.
struct NamedPart {
    enum class Kind : std::uint8_t { Class, WorldValue, Attribute, Method, Motion, Picture, Sound, Scene, Place };

    Id id = Id::None;
    Kind kind = Kind::Class;
    std::string name;
    /// The type of a WorldValue or an Attribute.
    ValueType type = ValueType::Real;
    /// Whether a WorldValue is on every cell.
    bool isOnCells = false;

    bool operator==(const NamedPart&) const = default;
};

inline constexpr Names<NamedPart::Kind, 9> partKindNames{
    {"class", "variable", "attribute", "method", "animated", "picture", "sound", "scene", "place"}};

using Scene = BasicScene<Id>;
using LegendEntry = BasicLegendEntry<Id>;

inline constexpr Id rootClassId{1};
/// The Director's id, which is above every id that a file can hold.
inline constexpr Id directorId{0x7fff'ffff};

/// All that a .mimica file holds.
struct Project {
    std::string title;
    /// How to play, in a sentence or two.
    std::string note;
    int grid = defaultGrid;
    /// Steps a second.
    double speed = defaultSpeed;
    std::vector<Variable> variables;
    /// The first is VisibleClass, with the id rootClassId.
    std::vector<CharacterClass> classes;
    /// Never empty.
    std::vector<Scene> scenes;
    std::vector<LegendEntry> legend;
    std::vector<Picture> pictures;
    /// The next id to give out. It is above every id in use, so that no id is ever used twice.
    std::uint32_t nextId = numberOf(rootClassId) + 1;
    std::vector<Sound> sounds;
    /// Holds the cards that belong to no character. findClass() returns it for directorId, but it has no parent or
    /// subclasses, and never stands on a stage.
    CharacterClass director{.id = directorId, .name = "Director"};
    std::optional<Challenge> challenge;
    Dashboard dashboard;
    Shared<mimica::timeline::Timeline> timeline;
    Net net;
    /// The conditions that transitions wait for, sorted by id. Each branch has its transition's id and at least one
    /// condition. As for the Director, there is no actor.
    std::vector<Branch> netEvents;
    /// The parts that rules refer to, though they are gone or out of the rule's reach, sorted by id. Such a rule does
    /// not run.
    std::vector<NamedPart> missing;

    /// A new project, with only VisibleClass and one empty scene.
    [[nodiscard]] static Project blank(std::string sceneName);

    bool operator==(const Project&) const = default;

    [[nodiscard]] Id newId() { return Id{nextId++}; }

    // These return null for an unknown id.
    [[nodiscard]] const CharacterClass* findClass(Id id) const;
    [[nodiscard]] const Picture* findPicture(Id id) const;
    [[nodiscard]] const Sound* findSound(Id id) const;
    [[nodiscard]] const Scene* findScene(Id id) const;
    /// Finds the group that declares a method, in a class or its ancestors.
    [[nodiscard]] const Group* findMethod(Id type, Id method) const;
    [[nodiscard]] const Variable* findWorldVariable(Id id) const;
    /// Finds an attribute that a class declares or inherits.
    [[nodiscard]] const Variable* findAttribute(Id type, Id attribute) const;
    /// The nearest start that a class or its ancestors give an attribute.
    [[nodiscard]] const Start* findStart(Id type, Id attribute) const;
    /// Finds an animated value that a class declares or inherits.
    [[nodiscard]] const Motion* findMotion(Id type, Id motion) const;
    /// The lens of a class, or else of its nearest ancestor that has one. It is null for a class that is not a camera.
    [[nodiscard]] const Lens* lensOf(Id type) const;
    [[nodiscard]] const CharacterClass* ownerOf(Id card) const;
    [[nodiscard]] const Card* findCard(Id card) const;

    // These throw Failure for an unknown id.
    [[nodiscard]] const CharacterClass& classAt(Id id) const;
    [[nodiscard]] CharacterClass& classAt(Id id);
    [[nodiscard]] Card& cardAt(Id card);

    /// The classes, and then the Director.
    [[nodiscard]] std::vector<const CharacterClass*> cardOwners() const;
    [[nodiscard]] std::vector<CharacterClass*> cardOwners();

    /// The class itself, then its ancestors. The list ends at an unknown parent, and is finite even if parents form a
    /// cycle.
    [[nodiscard]] std::vector<const CharacterClass*> ancestry(Id type) const;
    [[nodiscard]] bool isKindOf(Id type, Id ancestor) const;
    /// What a transition waits for. The branch has no conditions if the transition waits for nothing.
    [[nodiscard]] Branch eventOf(Id transition) const;
    [[nodiscard]] Body bodyOf(Id type) const;
    [[nodiscard]] Lifetime lifetimeOf(Id type) const;
    [[nodiscard]] Physics physicsOf(Id type) const;
    /// What the dashboard can refer to. The result points into this project, and is valid while the project's variables
    /// stay as they are.
    [[nodiscard]] Subjects subjects() const;
};

using ProjectPtr = std::shared_ptr<const Project>;

} // namespace mimica
