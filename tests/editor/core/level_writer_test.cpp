#include "asmobj/visual/levels/level.h"
#include "editor/core/files/level_writer.h"
#include "interpreter/start.h"
#include "tests/support/catch.h"

using namespace mimica;

namespace {

using Place = Placement<std::string>;

Environment store(NamedLegend legend) {
    const std::string root(rootClassName);
    return {.classes = {{.name = "Box", .parent = root, .attributes = {{.name = "weight", .initial = 1.0}}},
                        {.name = "Crate", .parent = "Box"},
                        {.name = "Goal", .parent = root}},
            .scenes = {{.name = "Store", .columns = 1, .rows = 1, .edges = Edges::Open}},
            .legend = std::move(legend),
            .pictures = {{.name = "open"}}};
}

std::string written(const Environment& environment) {
    const ProgramPtr program = compile(environment).value();
    return writeLevel(*program, start(*program, SeededChance(1)).value());
}

/// The one cell of the store, with these agents in it.
std::string cell(const NamedLegend& legend, const std::vector<Place>& agents) {
    Environment environment = store(legend);
    environment.scenes.front().placements = Shared(agents);
    const std::string row = written(environment);
    return row.substr(0, row.find('\n'));
}

const Place plainBox{"Box"};
const Place goal{"Goal"};

} // namespace

TEST_CASE("A cell gets the legend entry that matches most agents") {
    const NamedLegend legend{
        {U'-'}, {U'_'}, {U'.', {goal}}, {U'$', {plainBox}}, {U'*', {plainBox, goal}}, {U'2', {plainBox, plainBox}}};
    CHECK(cell(legend, {}) == "-");
    CHECK(cell(legend, {plainBox}) == "$");
    CHECK(cell(legend, {goal, plainBox}) == "*");
    CHECK(cell(legend, {plainBox, plainBox}) == "2");
    CHECK(cell(legend, {plainBox, plainBox, goal}) == "*");
    CHECK(cell(legend, {{"Crate"}, goal}) == ".");
    CHECK(cell(legend, {{"Crate"}}) == "?");
    CHECK(cell({{U'$', {plainBox}}, {U'.', {goal}}}, {goal, plainBox}) == "$");
    CHECK(cell({{U'*', {plainBox, goal}}}, {plainBox}) == "?");
    CHECK(cell({{U'$', {plainBox}}}, {}) == "?");
}

TEST_CASE("Only what the legend distinguishes counts in a written level") {
    const Place turned{"Box", {}, 90};
    const Place heavy{.type = "Box", .settings = {{"weight", "5"}}};
    const Place opened{.type = "Box", .picture = "open"};
    for (const Place& other : {turned, heavy, opened}) {
        CHECK(cell({{U'$', {plainBox}}}, {other}) == "$");
        CHECK(cell({{U'x', {other}}, {U'.', {goal}}}, {plainBox}) == "x");
        CHECK(cell({{U'$', {plainBox}}, {U'x', {other}}}, {other}) == "x");
        CHECK(cell({{U'x', {other}}, {U'$', {plainBox}}}, {plainBox}) == "$");
    }
    CHECK(cell({{U'$', {plainBox}}, {U'x', {heavy}}}, {turned}) == "$");
    CHECK(cell({{U'>', {plainBox}}, {U'v', {{"Box", {}, -90}}}}, {{"Box", {}, 270}}) == "v");
    CHECK(cell({{U'>', {plainBox}}, {U'^', {turned}}}, {{"Box", {}, 45}}) == "?");
}

TEST_CASE("A written level has full rows and leaves out who is beyond them") {
    Environment environment = store({{U' '}, {U'📦', {plainBox}}});
    NamedScene& scene = environment.scenes.front();
    scene = readLevel("📦\n\n  📦\n", environment.legend, environment.grid, scene).value();
    scene.placements.edit().push_back({"Box", {-1, 45}});
    scene.placements.edit().push_back({"Box", {90, 15}});
    CHECK(written(environment) == "📦  \n   \n  📦\n");
}
