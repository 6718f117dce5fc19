#include "interpreter/analysis/exploration.h"
#include "interpreter/analysis/sweep.h"
#include "stage/platform/job_runner.h"
#include "stage/platform/job_turns.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

/// Job runners as a browser has them: on this thread alone.
struct WithoutThreads {
    JobTurns turns;
    JobRunner one{nullptr, [this](Task<> job) { turns.add(std::move(job)); }};
    JobRunner other{nullptr, [this](Task<> job) { turns.add(std::move(job)); }};
};

Task<int> countForEver(std::shared_ptr<int> count) {
    for (;; ++*count) {
        co_await Pause();
    }
}

Task<int> doubled(int number) {
    co_await Pause();
    if (number < 0) {
        fail(Problem::NotANumber);
    }
    co_return 2 * number;
}

Task<int> doubledTwice(int number) {
    const int once = co_await doubled(number);
    co_return co_await doubled(once);
}

template <typename Value>
int pausesOf(Task<Value>& task) {
    int pauses = 0;
    while (task.advance()) {
        ++pauses;
    }
    return pauses;
}

} // namespace

TEST_CASE("A task pauses where those that it awaits do, and passes their results and failures on") {
    Task<int> task = doubledTwice(3);
    CHECK(pausesOf(task) == 2);
    CHECK(task.finish() == 12);
    CHECK(attemptTask(doubledTwice(-1)).finish().error().problem == Problem::NotANumber);
}

TEST_CASE("Without threads, an endless job holds up neither events nor another job, and is dropped when cancelled") {
    WithoutThreads jobs;
    const auto count = std::make_shared<int>(0);
    jobs.one.start([count](const JobRunner::IsCancelled& /*isCancelled*/) { return countForEver(count); },
                   [](int /*never*/) { FAIL("It has ended"); });
    CHECK(*count == 0);
    Robot::await("the endless job", [&] { return *count > 0; });

    int result = 0;
    jobs.other.start([](const JobRunner::IsCancelled& /*isCancelled*/) { return doubledTwice(5); },
                     [&](int value) { result = value; });
    Robot::await("the short job", [&] { return result == 20; });
    CHECK(jobs.one.isBusy());

    jobs.one.start([](const JobRunner::IsCancelled& /*isCancelled*/) { return 7; }, [&](int value) { result = value; });
    Robot::await("the job that replaces it", [&] { return result == 7; });
    CHECK(count.use_count() == 1);
}

TEST_CASE("On one thread, a search pauses after each state and a sweep after each step") {
    const ExplorationQuery query{level("sokoban.mimica", "#######\n#@ $ .#\n#     #\n#######").program};
    Task<Result<ExplorationResult>> search = explore(query, {.threads = 1});
    const int pauses = pausesOf(search);
    const ExplorationResult found = search.finish().value();
    CHECK(found.answer == true);
    CHECK(found.states == explore(query, {.threads = 2}).finish().value().states);
    CHECK(pauses > static_cast<int>(found.states) / 4);

    const Sweep sweep{.program = programOf(sample("walkers.mimica")).value(), .repeats = 3, .steps = 10};
    int rows = 0;
    Task<> runs = sweep.perform({}, 1, [&](const Sweep::Row& /*row*/) { ++rows; }, [] { return false; });
    CHECK(pausesOf(runs) >= 30);
    CHECK(rows == 3);
}
