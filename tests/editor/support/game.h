#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/start.h"
#include "tests/editor/support/cast_of.h"

namespace mimica::test {

/// One of projects/.
[[nodiscard]] Project sample(const std::string& name);

/// A run without a window.
struct Game {
    ProgramPtr program;
    std::uint32_t seed = 1;
    State state = start(*program, SeededChance(seed)).value();

    /// One step for each key; "-" for none.
    void play(const std::vector<std::string_view>& keys);
    /// Steps without a key.
    void wait(std::uint64_t steps);
    [[nodiscard]] std::vector<Standing> all(const std::string& type) const { return castOf(*program, state, type); }
    [[nodiscard]] std::size_t count(const std::string& type) const {
        return state.tables.at(program->classes.find(type).value()).size();
    }
    /// Of a world variable.
    [[nodiscard]] double value(const std::string& name) const;
};

/// A project's first scene, replaced by a text level.
[[nodiscard]] Game level(Project project, std::string_view text, std::uint32_t seed = 1);
[[nodiscard]] Game level(const std::string& sampleName, std::string_view text, std::uint32_t seed = 1);

} // namespace mimica::test
