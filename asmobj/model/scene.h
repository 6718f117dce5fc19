#pragma once

#include "asmobj/model/cell_value.h"
#include "asmobj/support/diagnostic.h"
#include "asmobj/support/geometry.h"
#include "asmobj/support/names.h"
#include "asmobj/support/shared.h"

#include <optional>
#include <string>
#include <vector>

// The types that projects and ASM-OBJ have in common. `Ref` is how a class, attribute or picture is referred to: by Id
// in a project, and by name in ASM-OBJ.

namespace mimica {

/// What happens at a scene's border. An Open scene has no border; ASM-OBJ without scenes runs in such a scene.
enum class Edges : std::uint8_t { Block, Wrap, Remove, Open };
inline constexpr Names<Edges, 4> edgeNames{{"block", "wrap", "remove", "open"}};

/// How a picture follows its character's rotation.
enum class Turning : std::uint8_t { Rotate, Flip, Upright };
inline constexpr Names<Turning, 3> turningNames{{"rotate", "flip", "upright"}};

/// Who runs in a step: everybody at once, some at random, or one after another, each seeing what the last did.
enum class Scheduler : std::uint8_t { Together, Random, Sequential };
inline constexpr Names<Scheduler, 3> schedulerNames{{"together", "random", "sequential"}};

/// How a character's picture is drawn when a camera sees the ground from the side. Automatic means Lying on a layer
/// below 0, Block if the picture fills its square, and Standing otherwise.
enum class Stance : std::uint8_t { Automatic, Standing, Lying, Block };
inline constexpr Names<Stance, 4> stanceNames{{"automatic", "standing", "lying", "block"}};

enum class PictureFormat : std::uint8_t { Svg, Png };
inline constexpr Names<PictureFormat, 2> pictureFormatNames{{"svg", "png"}};

inline constexpr int defaultGrid = 30;
inline constexpr double defaultSpeed = 5;

/// The position in a file that a part was read from. It always compares equal, so that it does not affect the
/// comparison of parts.
struct Provenance : SourcePosition {
    bool operator==(const Provenance& /*other*/) const { return true; }
};

struct Picture {
    Id id = Id::None;
    std::string name;
    PictureFormat format = PictureFormat::Svg;
    Shared<std::string> bytes;
    Provenance source;

    bool operator==(const Picture&) const = default;
};

struct Sound {
    Id id = Id::None;
    std::string name;
    /// A WAV, FLAC, Ogg or MP3 file.
    Shared<std::string> bytes;
    Provenance source;

    bool operator==(const Sound&) const = default;
};

/// The properties that all characters of a class share.
struct Body {
    Point size{defaultGrid, defaultGrid};
    bool solid = false;
    /// Higher layers are drawn in front.
    int layer = 0;
    Turning turning = Turning::Rotate;
    /// The characters act only in steps whose number is a multiple of this.
    int period = 1;
    Stance stance = Stance::Automatic;
    /// Whether the player can pick the characters up with the pointer while the game plays.
    bool draggable = false;
    /// Whether the view scrolls with the oldest of the characters, where the scene has no camera.
    bool followed = false;

    bool operator==(const Body&) const = default;
};

/// A placed character's own starting value for one attribute.
template <typename Ref>
struct Setting {
    Ref attribute{};
    /// The value as text, which is parsed as the attribute's type.
    std::string value;

    bool operator==(const Setting&) const = default;
};

/// A character that a scene starts with.
template <typename Ref>
struct Placement {
    Ref type{};
    Point position;
    double rotation = 0;
    /// An empty name or Id::None means the class's usual picture.
    Ref picture{};
    std::vector<Setting<Ref>> settings;
    Provenance source;

    bool operator==(const Placement&) const = default;
};

/// Which way characters face that are put on a scene at random.
enum class RandomFacing : std::uint8_t { Right, FourWays, AnyAngle };
inline constexpr Names<RandomFacing, 3> randomFacingNames{{"right", "four-ways", "any-angle"}};

/// What a Fill's amount means: a number of characters, or a fraction of the free cells, out of 100 or out of 1.
enum class FillUnit : std::uint8_t { Characters, Percent, Share };
inline constexpr Names<FillUnit, 3> fillUnitNames{{"characters", "percent", "share"}};

/// A rectangle of cells. Columns and rows count from 0, and it may reach beyond its scene.
struct Region {
    int column = 0;
    int row = 0;
    int columns = 1;
    int rows = 1;

    bool operator==(const Region&) const = default;

    /// Whether it holds a cell, given by its number in reading order in a scene of `width` columns.
    [[nodiscard]] bool holds(std::size_t cell, int width) const {
        const int across = static_cast<int>(cell) % width - column;
        const int down = static_cast<int>(cell) / width - row;
        return across >= 0 && across < columns && down >= 0 && down < rows;
    }
};

/// Characters that are put on free cells, picked afresh each time that a scene starts.
template <typename Ref>
struct Fill {
    Ref type{};
    double amount = 0;
    /// A world variable that gives the amount instead, if any.
    Ref variable{};
    FillUnit unit = FillUnit::Characters;
    RandomFacing facing = RandomFacing::Right;
    /// Whether a cell counts as free when it has only characters of other classes.
    bool sharesCells = false;
    Provenance source;
    /// Without a region, any cell of the scene will do.
    std::optional<Region> region;

    bool operator==(const Fill&) const = default;
};

/// When a scene ends and the next one starts: after `steps`, or when `message` is sent. With 0 steps and no message,
/// the scene goes on until a rule ends it.
struct SceneEnding {
    int steps = 0;
    std::string message;

    bool operator==(const SceneEnding&) const = default;
};

template <typename Ref>
struct BasicScene {
    std::string name;
    int columns = 20;
    int rows = 15;
    Edges edges = Edges::Block;
    /// The background colour, as "#rrggbb".
    std::string background = "#f3f7ee";
    Shared<std::vector<Placement<Ref>>> placements;
    Provenance source;
    Id id = Id::None;
    Scheduler scheduler = Scheduler::Together;
    /// The percentage of agents that the random scheduler runs.
    double share = 50;
    /// A picture over the background colour, if any.
    Ref backdrop{};
    /// Whether the backdrop is repeated in every cell, instead of covering the scene once.
    bool tiled = false;
    /// The fills are applied in this order, after the placements.
    std::vector<Fill<Ref>> fills;
    /// Used in projects only. In ASM-OBJ, the scene's rule ends the scene.
    SceneEnding until;
    /// The sound that loops while the scene runs, if any.
    Ref music{};
    /// Where several name one cell, the last counts.
    Shared<std::vector<PaintedCells>> paint;

    bool operator==(const BasicScene&) const = default;
};

/// One symbol of a text level, and the characters that stand on a cell with that symbol. The placements' positions are
/// unused.
template <typename Ref>
struct BasicLegendEntry {
    char32_t symbol = U' ';
    std::vector<Placement<Ref>> placements;
    Provenance source;

    bool operator==(const BasicLegendEntry&) const = default;
};

} // namespace mimica
