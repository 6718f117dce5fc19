#include "asmobj/xml/formats.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

using namespace mimica;

TEST_CASE("The paper's figures 8 and 14 and 15 validate and run") {
    const auto environment = std::get<Environment>(
        readXml(test::fileBytes(MIMICA_SOURCE_DIR "/tests/data/paper-figures.asmobj.xml")).value());
    const ProgramPtr program = compile(environment).value();
    const SeededChance chance(1);
    State state = start(*program, chance).value();
    for (int count = 0; count < 6; ++count) {
        REQUIRE(step(*program, state, {}, chance));
    }
    const std::vector<AgentRef> agents = state.agentsById();
    REQUIRE(agents.size() == 3);
    CHECK(program->classes[agents[0].table].name == "Pacman");
    CHECK(state.position(agents[0]) == Point{105, 15});
    CHECK(state.position(agents[1]) == Point{135, 15});
    CHECK(state.position(agents[2]) == Point{45, 135});
    CHECK(std::get<Environment>(readXml(writeXml(environment).value()).value()) == environment);
}
