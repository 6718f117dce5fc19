#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/compile/program.h"

// The samples with large scenes. Life and the walkers start as they do in the peers' programs.

namespace mimica::bench {

/// Who stands on a torus of `side` by `side` cells, which are numbered in reading order.
struct Layout {
    struct Standing {
        std::string_view className;
        int cell;
        /// Quarter turns clockwise from facing up.
        int direction = 1;
        std::optional<int> energy;
    };

    int side;
    std::vector<Standing> characters;
};

/// 35% of the cells are alive.
[[nodiscard]] Layout lifeLayout(int side);
/// 20% of the cells are walls. Unless `apart`, walkers may share a cell.
[[nodiscard]] Layout walkersLayout(int side, int walkers, bool apart = false);
/// Half grass and half dirt, with four sheep to each wolf.
[[nodiscard]] Layout meadowLayout(int side, int animals);

[[nodiscard]] std::string samplePath(std::string_view name);
/// One of projects/, with a layout in place of its scene.
[[nodiscard]] Project projectOf(std::string_view sample, const Layout& layout);
/// One of projects/, with its first scene repeated both ways until it has at least so many characters.
[[nodiscard]] Project tiled(std::string_view sample, std::size_t characters);

/// Whom each bird of searchingFlock() turns to. Half of the birds pass the test.
enum class Sought : std::uint8_t { Nearest, NearestWithTest, Anyone, AnyoneWithTest };

/// The flocking sample with so many birds, as dense as in its own scene but scattered at random.
[[nodiscard]] Project scatteredFlock(int birds);
/// The same birds. They fly on, and turn toward one other, who may be any distance away.
[[nodiscard]] ProgramPtr searchingFlock(int birds, Sought sought);
/// One cell value and no characters. It starts at random on a torus of `side` by `side` cells. The rates are in
/// percent.
[[nodiscard]] Project diffusingCells(int side, double diffusion, double evaporation);
[[nodiscard]] ProgramPtr programOf(const Project& project);

} // namespace mimica::bench
