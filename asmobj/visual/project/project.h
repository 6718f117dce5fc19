#pragma once

#include "asmobj/model/subjects.h"
#include "asmobj/net/net.h"
#include "asmobj/timeline/track.h"
#include "asmobj/visual/project/clause.h"
#include "asmobj/visual/project/motion.h"

#include <memory>
#include <optional>

namespace mimica {

/// In first person, areas, moves and turns follow the character's facing; in the world frame, the screen.
enum class Frame : std::uint8_t { FirstPerson, World };
inline constexpr Names<Frame, 2> frameNames{{"first-person", "world"}};

/// A before picture and an after picture.
struct Branch {
    Id id = Id::None;
    std::vector<Clause> conditions;
    std::vector<Clause> actions;
    Provenance source;

    bool operator==(const Branch&) const = default;

    [[nodiscard]] const Clause* find(Id clause) const;
};

/// How else a card applies. Of the ways that fit, one at random fires; or with EveryDirection, all.
enum class Symmetry : std::uint8_t { AsDrawn, EitherSide, AnyDirection, EveryDirection };
inline constexpr Names<Symmetry, 4> symmetryNames{{"as-drawn", "either-side", "any-direction", "every-direction"}};

/// Cards that belong together: those of its class that name it. A plain group runs where its first card stands.
struct Group {
    enum class Mode : std::uint8_t { All, First, Random, Turns };

    Id id = Id::None;
    Mode mode = Mode::All;
    /// At most one of these three is set. With a name the group declares a method, which runs only when called.
    std::string name;
    /// An ancestor's method, which this group replaces.
    Id overrides = Id::None;
    /// For the Director: the scene after each of whose steps the group runs, on the new state.
    Id scene = Id::None;
    Provenance source;

    bool operator==(const Group&) const = default;

    /// The method that it declares or overrides, if any.
    [[nodiscard]] Id method() const { return name.empty() ? overrides : id; }
    [[nodiscard]] bool isPlain() const { return method() == Id::None && scene == Id::None; }
};
inline constexpr Names<Group::Mode, 4> groupModeNames{{"all", "first", "random", "turns"}};

/// A rule. Each branch after the first is the "otherwise" of the one before.
struct Card {
    Id id = Id::None;
    bool enabled = true;
    Frame frame = Frame::FirstPerson;
    /// Never empty.
    std::vector<Branch> branches;
    Provenance source;
    Symmetry symmetry = Symmetry::AsDrawn;
    Id group = Id::None;

    bool operator==(const Card&) const = default;
};

/// The rotations from `from` counterclockwise up to the next range's `from`.
struct DialRange {
    double from = 0;
    /// None for the class's picture.
    Id picture = Id::None;

    bool operator==(const DialRange&) const = default;
};

struct CharacterClass {
    Id id = Id::None;
    std::string name;
    /// None for VisibleClass alone.
    Id parent = Id::None;
    /// A class with neither a picture nor a dial looks like its parent.
    Id picture = Id::None;
    /// Where absent, the parent's.
    std::optional<Body> body;
    std::vector<Variable> attributes;
    /// In rising order of `from`, within [0, 360).
    std::vector<DialRange> dial;
    std::vector<Card> cards;
    Provenance source;
    std::vector<Group> groups;
    /// Where either is absent, the parent's.
    std::optional<Lifetime> lifetime;
    std::optional<Lens> lens;
    std::vector<Motion> motions;

    bool operator==(const CharacterClass&) const = default;

    [[nodiscard]] const Group* findGroup(Id group) const;
    /// Its own declaration or override of a method; null where it has none.
    [[nodiscard]] const Group* versionOf(Id method) const;
    [[nodiscard]] std::vector<const Card*> cardsIn(Id group) const;
};

/// What a run of a challenge must do. It checks itself.
struct Goal {
    /// The conditions come true within the steps; hold after the last of them; or hold after every one.
    enum class When : std::uint8_t { Within, After, Throughout };

    When when = When::Within;
    int steps = 50;
    /// None for the first scene.
    Id scene = Id::None;
    /// What is pressed meanwhile, in the words of `mimica run --keys`.
    std::string keys;
    /// Conditions such as the Director's, and no actions.
    Branch branch;
    Provenance source;

    bool operator==(const Goal&) const = default;
};
inline constexpr Names<Goal::When, 3> goalWhenNames{{"within", "after", "throughout"}};

/// What makes a project a task for a class.
struct Challenge {
    std::string instructions;
    /// The classes that a pupil cannot change.
    std::vector<Id> locked;
    std::vector<Goal> goals;
    /// Who handed this copy in; empty in the teacher's original.
    std::string pupil;
    Provenance source;

    bool operator==(const Challenge&) const = default;
};

/// Something that a rule can name. A project remembers these for what its rules name in vain; see missing_parts.h.
struct NamedPart {
    enum class Kind : std::uint8_t { Class, WorldValue, Attribute, Method, Motion, Picture, Sound, Scene, Place };

    Id id = Id::None;
    Kind kind = Kind::Class;
    std::string name;
    /// Of a value.
    ValueType type = ValueType::Real;

    bool operator==(const NamedPart&) const = default;
};

inline constexpr Names<NamedPart::Kind, 9> partKindNames{
    {"class", "variable", "attribute", "method", "animated", "picture", "sound", "scene", "place"}};

using Scene = BasicScene<Id>;
using LegendEntry = BasicLegendEntry<Id>;

inline constexpr Id rootClassId{1};
/// Above every id that a file can hold.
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
    /// Above every id in use, so that none is ever used twice.
    std::uint32_t nextId = numberOf(rootClassId) + 1;
    std::vector<Sound> sounds;
    /// Holds the cards that belong to no character. It is found like a class, but is in no family and on no stage.
    CharacterClass director{.id = directorId, .name = "Director"};
    std::optional<Challenge> challenge;
    Dashboard dashboard;
    Shared<mimica::timeline::Timeline> timeline;
    Net net;
    /// What transitions wait for, by their ids, in rising order: conditions such as the Director's, and never none.
    std::vector<Branch> netEvents;
    /// What rules name though it is gone, or out of their reach, in rising order of ids. Such a rule does not run.
    std::vector<NamedPart> missing;

    /// VisibleClass and one empty scene.
    [[nodiscard]] static Project blank(std::string sceneName);

    bool operator==(const Project&) const = default;

    [[nodiscard]] Id newId() { return Id{nextId++}; }

    // These return null for an unknown id.
    [[nodiscard]] const CharacterClass* findClass(Id id) const;
    [[nodiscard]] const Picture* findPicture(Id id) const;
    [[nodiscard]] const Sound* findSound(Id id) const;
    [[nodiscard]] const Scene* findScene(Id id) const;
    /// The group that declares a method, among a class and its ancestors.
    [[nodiscard]] const Group* findMethod(Id type, Id method) const;
    [[nodiscard]] const Variable* findWorldVariable(Id id) const;
    /// Among the attributes that a class has or inherits.
    [[nodiscard]] const Variable* findAttribute(Id type, Id attribute) const;
    /// Likewise.
    [[nodiscard]] const Motion* findMotion(Id type, Id motion) const;
    /// The nearest among a class and its ancestors; null for a class that is no camera.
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

    /// The class itself, then its ancestors. It ends at an unknown parent, and does not go round a cycle for ever.
    [[nodiscard]] std::vector<const CharacterClass*> ancestry(Id type) const;
    [[nodiscard]] bool isKindOf(Id type, Id ancestor) const;
    /// Without conditions for a transition that waits for nothing.
    [[nodiscard]] Branch eventOf(Id transition) const;
    [[nodiscard]] Body bodyOf(Id type) const;
    [[nodiscard]] Lifetime lifetimeOf(Id type) const;
    /// It lasts while the project's variables stay as they are.
    [[nodiscard]] Subjects subjects() const;
};

using ProjectPtr = std::shared_ptr<const Project>;

} // namespace mimica
