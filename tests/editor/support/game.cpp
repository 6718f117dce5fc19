#include "tests/editor/support/game.h"

#include "asmobj/visual/levels/level.h"
#include "editor/core/document/document.h"
#include "editor/core/files/files.h"
#include "interpreter/step.h"
#include "tests/support/catch.h"

namespace mimica::test {

Project sample(const std::string& name) {
    return loadFile(MIMICA_SOURCE_DIR "/projects/" + QString::fromStdString(name)).value().project.value();
}

void Game::play(const std::vector<std::string_view>& keys) {
    for (const std::string_view name : keys) {
        Input input;
        if (const auto key = keyNames.find(name)) {
            input.press(*key);
        }
        REQUIRE(step(*program, state, input, SeededChance(seed)));
    }
}

void Game::wait(std::uint64_t steps) {
    play(std::vector<std::string_view>(steps, "-"));
}

double Game::value(const std::string& name) const {
    return state.worldValues.at(findVariable(program->environment.variables, name).value());
}

Game level(Project project, std::string_view text, std::uint32_t seed) {
    project.scenes[0] = readLevel(text, project.legend, project.grid, project.scenes[0]).value();
    return {programOf(project).value(), seed};
}

Game level(const std::string& sampleName, std::string_view text, std::uint32_t seed) {
    return level(sample(sampleName), text, seed);
}

} // namespace mimica::test
