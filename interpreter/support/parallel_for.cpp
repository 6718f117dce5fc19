#include "interpreter/support/parallel_for.h"

#ifndef __EMSCRIPTEN__
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <atomic>
#include <optional>
#include <thread>
#include <vector>

namespace mimica {
namespace {

using Work = std::function<void(std::size_t)>;

#if defined(__SANITIZE_THREAD__)

// ThreadSanitizer cannot see how Debian's build of oneTBB hands work over, and would report races in all of it.
void spread(std::size_t count, int width, const Work& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads;
    for (int thread = 0; thread < width; ++thread) {
        threads.emplace_back([&] {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
}

#elif !defined(__EMSCRIPTEN__)

void spread(std::size_t count, int width, const Work& work) {
    // Making an arena takes longer than a step, so each calling thread keeps the last one that it used.
    thread_local std::optional<tbb::task_arena> arena;
    // Without this, an arena never gets more threads than there are cores.
    std::optional<tbb::global_control> allowance;
    if (width > tbb::info::default_concurrency()) {
        allowance.emplace(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(width));
    }
    if (!arena || arena->max_concurrency() != width) {
        arena.emplace(width);
    }
    arena->execute([&] { tbb::parallel_for(std::size_t{0}, count, [&work](std::size_t index) { work(index); }); });
}

#endif

} // namespace

unsigned threadsFor([[maybe_unused]] unsigned threads) {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    static const auto cores = static_cast<unsigned>(tbb::info::default_concurrency());
    return threads == 0 ? cores : threads;
#endif
}

void parallelFor(std::size_t count, [[maybe_unused]] unsigned threads, const Work& work) {
#ifndef __EMSCRIPTEN__
    if (count > 1 && threads != 1) {
        spread(count, static_cast<int>(threads == 0 ? threadsFor(0) : std::min<std::size_t>(threads, count)), work);
        return;
    }
#endif
    for (std::size_t index = 0; index < count; ++index) {
        work(index);
    }
}

Task<> finishAll(std::vector<Task<>> tasks, unsigned threads) {
    if (threadsFor(threads) > 1) {
        parallelFor(tasks.size(), threads, [&tasks](std::size_t index) {
            while (tasks[index].advance()) {
            }
        });
    }
    for (Task<>& task : tasks) {
        while (task.advance()) {
            co_await Pause();
        }
        task.finish();
    }
}

} // namespace mimica
