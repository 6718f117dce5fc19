#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"

#include <QSpinBox>

using namespace mimica;
using namespace mimica::test;

namespace {

void scatter(Pond& pond, const QString& count) {
    pond.fill(pond.the<QSpinBox>(), count);
}

} // namespace

TEST_CASE("Scatter fills free cells only and is one step of undo") {
    Pond pond("##..\n##..\n....\n");
    pond.press("Scatter");
    CHECK(pond.sees("Free cells: 8"));
    scatter(pond, "9");
    CHECK(pond.sees("no room for so many"));
    scatter(pond, "8");
    std::set<std::pair<double, double>> cells;
    for (const Placement<Id>& one : *pond.project().scenes[0].placements) {
        cells.emplace(one.position.x, one.position.y);
        CHECK(std::fmod(one.rotation, 90) == 0);
    }
    CHECK(cells.size() == 12);
    CHECK(pond.run().state().agentCount() == 12);
    pond.press("Undo");
    CHECK(pond.run().state().agentCount() == 4);
}

TEST_CASE("Scatter can put characters on top of others but not on their own kind") {
    Pond pond("##>\n");
    pond.press("Scatter");
    CHECK(pond.sees("Free cells: 0"));
    pond.press("Also on top of other characters");
    CHECK(pond.sees("Free cells: 2"));
    scatter(pond, "2");
    CHECK(pond.run().state().agentCount() == 5);
}

TEST_CASE("Why? closes in on its character in a vast scene") {
    std::string level(300, '.');
    level[150] = '>';
    Pond pond(level);
    pond.thenMove();
    pond.press("Step");
    pond.press("Why?");
    FrameView& view = pond.stage();
    CHECK(view.transform().m11() * 30 >= 24);
    CHECK(view.viewport()->rect().contains(view.fromStage({150 * 30 + 15, 15})));
}
