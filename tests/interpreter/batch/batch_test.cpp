#include "interpreter/start.h"
#include "interpreter/state/kernels.h"
#include "interpreter/support/radix_sort.h"
#include "tests/bench/workloads.h"
#include "tests/reference/comparison.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

#include <random>
#include <thread>

using namespace mimica;
using namespace mimica::sandbox;

namespace {

std::string differenceIn(const Sketch& sketch, std::size_t steps) {
    reference::Comparison comparison{.inputs = std::vector<Input>(steps)};
    const std::string difference = comparison.differenceIn(sketch.environment);
    CHECK(comparison.stepsCompared == steps);
    return difference;
}

} // namespace

TEST_CASE("A pile too high for a tally is still counted exactly") {
    const int pile = GENERATE(28, 29, 255, 256, 300);
    Sketch sketch(Edges::Wrap);
    sketch.define("Ant");
    sketch.define(
        "Counter",
        choose("x", "Ant", update(own("n"), call("count", {variable("x"), area("x", {{-45, -45}, {45, 45}})}))));
    sketch.place("Counter", cell(5, 5));
    for (int ant = 0; ant < 9 * pile; ++ant) {
        sketch.place("Ant", cell(4 + ant % 3, 4 + ant / 3 % 3));
    }
    CHECK(afterStep(sketch).value(1, "n") == std::to_string(9 * pile));
}

TEST_CASE("Scenes so large that their tallies are packed run like any other") {
    const bool pilesUp = GENERATE(false, true);
    Sketch sketch(Edges::Wrap);
    sketch.environment.scenes[0].columns = sketch.environment.scenes[0].rows = 370;
    const Rule turn = update(own("rotation"), call("add", {own("rotation"), number(90)}));
    const Expression few = call("less", {call("count", {variable("x"), area("x", {{-45, -45}, {45, 45}})}), number(4)});
    sketch.define("Walker", choose("x", "Walker", conditional(few, forward(), turn))).body = Body{.solid = !pilesUp};
    sketch.defineSolid("Mould",
                       conditional(call("chance", {number(0.2)}), build::remove("this"),
                                   create("x", "Mould",
                                          block({update(location("x", "posX"), call("add", {own("posX"), number(30)})),
                                                 update(location("x", "posY"), own("posY"))}))));
    for (int index = 0; index < 400; index += 2) {
        sketch.place(index % 7 == 0 ? "Mould" : "Walker", cell((360 + index % 21) % 370, (360 + index / 21) % 370),
                     90 * (index / 2 % 4));
    }
    CHECK(differenceIn(sketch, 12) == "");
}

TEST_CASE("A solid enters the cell of one that its firing removes") {
    Sketch sketch;
    sketch.defineSolid("Rock");
    sketch.defineSolid("Miner", whenAhead("Rock", {build::remove("x"), forward()}));
    sketch.place("Miner", cell(0, 0));
    sketch.place("Rock", cell(1, 0));
    CHECK(afterStep(sketch).position(1) == cell(1, 0));
    CHECK(differenceIn(sketch, 1) == "");
}

TEST_CASE("An agent's additions are summed in order though only one of its firings goes to the arbiter") {
    Sketch sketch;
    sketch.defineSolid("Rock");
    sketch.environment.director = createAt("Rock", cell(5, 0));
    const Rule one = firing({add(own("r"), number(1))});
    sketch.defineSolid("Walker", block({firing({forward(), add(own("r"), constant(1e16))}), one, one}));
    sketch.place("Walker", cell(7, 0), 180);
    CHECK(differenceIn(sketch, 1) == "");
}

TEST_CASE("An error in a candidate that would never have been tried is no error") {
    Sketch sketch;
    sketch.define("Ghost");
    const Expression divides = call("greater", {call("divide", {number(1), location("x", "n")}), number(0)});
    sketch.define("Actor",
                  choose("x", "Ghost", conditional(no(call("and", {ahead("x"), divides})), score(1), score(10))));
    sketch.place("Actor", cell(1, 1));
    sketch.place("Ghost", cell(2, 1), 0, 1);
    sketch.place("Ghost", cell(2, 1), 0, 0);
    CHECK(afterStep(sketch).worldValue() == "10");
}

TEST_CASE("The activity names the rules that were taken and those of the watched agent") {
    Sketch sketch;
    sketch.define("Walker", block({labelled(firing({forward()}), "go", Id{1}),
                                   labelled(conditional(equals(own("n"), 1), score()), "score", Id{2}),
                                   labelled(conditional(equals(own("n"), 9), score()), "never", Id{3})}));
    const AgentId stuck = sketch.place("Walker", cell(9, 0), 0, 1);
    const AgentId free = sketch.place("Walker", cell(0, 0));
    for (const auto& [watched, rules] : {std::pair(stuck, std::set{Id{2}}), std::pair(free, std::set{Id{1}})}) {
        Trial trial(sketch);
        Activity activity{watched};
        REQUIRE(step(*trial.program, trial.state, {}, trial.chance, {.activity = &activity}));
        CHECK(activity.fired == std::map<Id, AgentId>{{Id{1}, free}, {Id{2}, stuck}});
        CHECK(activity.firedByWatched == rules);
    }
}

TEST_CASE("A cancelled step leaves the state as it was and the next is not affected") {
    Sketch sketch;
    sketch.environment.scenes[0].scheduler = GENERATE(Scheduler::Together, Scheduler::Sequential);
    sketch.define("Walker", forward());
    for (int row = 0; row < 8; ++row) {
        sketch.place("Walker", cell(0, row));
    }
    Trial trial(sketch);
    const std::string before = trial.dump();
    int asked = 0;
    CHECK(step(*trial.program, trial.state, {}, trial.chance,
               {.threads = 1, .agentsInBatch = 1, .isCancelled = [&] { return ++asked > 4; }}) == 0U);
    CHECK(trial.dump() == before);
    CHECK(trial.advance().dump() == afterStep(sketch).dump());
}

TEST_CASE("Snapshots share what has not changed and can be read while the run goes on", "[threads]") {
    const ProgramPtr program = bench::programOf(bench::projectOf("walkers", bench::walkersLayout(100, 3000)));
    const SeededChance chance(1);
    State state = start(*program, chance).value();
    const State snapshot = state;
    const std::vector<std::string> before = reference::describe(*program, snapshot);
    std::vector<std::string> meanwhile;
    std::jthread reader([&] { meanwhile = reference::describe(*program, State(snapshot)); });
    for (int count = 0; count < 20; ++count) {
        REQUIRE(step(*program, state, {}, chance));
    }
    reader.join();
    CHECK((meanwhile == before));
    CHECK((reference::describe(*program, state) != before));
    const auto walls = program->classes.find("Wall").value();
    CHECK(state.tables[walls].column(slot::posX).data() == snapshot.tables[walls].column(slot::posX).data());
}

TEST_CASE("The array kernels give what the functions for one number give") {
    const Space space{30, 7, 5, Edges::Wrap};
    const std::vector<double> awkward{0,     -0.0,   15,     -15,    195,  225, 135,   165, 15.0000001,
                                      1e300, -1e300, -1e-20, -1e-13, -360, 360, 719.5, 720, -90};
    for (const double x : awkward) {
        double angle = 0;
        kernels::normaliseAngles({&x, 1}, &angle);
        CHECK(std::bit_cast<std::uint64_t>(angle) == std::bit_cast<std::uint64_t>(normalAngle(x)));
        CHECK((angle >= 0 && angle < 360));
        std::vector<CentredCell> centredCells(awkward.size());
        kernels::findCentredCells(space, std::vector(awkward.size(), x).data(), awkward.data(), centredCells);
        for (std::size_t place = 0; place < centredCells.size(); ++place) {
            CHECK(centredCells[place] == space.centredCellOf({x, awkward[place]}));
        }
    }
}

TEST_CASE("A radix sort orders by key and then by the comparison") {
    std::mt19937_64 engine(1);
    for (const std::size_t size : {0, 5, 127, 128, 3000}) {
        for (const int bits : {3, 21, 63}) {
            std::vector<std::pair<std::uint64_t, std::uint64_t>> items(size);
            std::ranges::generate(items, [&] { return std::pair(engine() >> (64 - bits), engine()); });
            auto wanted = items;
            std::ranges::sort(wanted);
            decltype(items) spare;
            radixSort(items, spare, [](const auto& item) { return item.first; }, std::less<>());
            CHECK((items == wanted));
        }
    }
}

TEST_CASE("A million agents run", "[.][soak]") {
    const ProgramPtr program = bench::programOf(bench::projectOf("crowd", bench::walkersLayout(2048, 1'000'000, true)));
    State state = start(*program, SeededChance(1)).value();
    for (int count = 0; count < 3; ++count) {
        CHECK(step(*program, state, {}, SeededChance(1)) == 1'000'000U);
    }
    const std::span<const CentredCell> centredCells =
        state.tables[program->classes.find("Walker").value()].centredCells();
    CHECK(std::set<CentredCell>(centredCells.begin(), centredCells.end()).size() == 1'000'000);
}
