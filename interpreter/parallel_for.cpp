#include "interpreter/parallel_for.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace mimica {

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
    if (count <= 1 || threads == 1) {
        for (std::size_t index = 0; index < count; ++index) {
            work(index);
        }
        return;
    }
    const int width =
        threads == 0 ? tbb::info::default_concurrency() : static_cast<int>(std::min<std::size_t>(threads, count));
    // Without this, an arena never gets more threads than there are cores.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(width));
    tbb::task_arena(width).execute([&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

} // namespace mimica
