#pragma once

#include "interpreter/support/task.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace mimica {

/// Calls `work` with each number below `count`, on up to `threads` threads; 0 means one for each core.
/// `work` must not throw.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

/// How many threads parallelFor() can use if it is allowed `threads`.
[[nodiscard]] unsigned threadsFor(unsigned threads);

/// Finishes all the tasks, side by side. With one thread it takes them in order, and pauses where they do. If any
/// throws, the first of those in order is rethrown.
Task<> finishAll(std::vector<Task<>> tasks, unsigned threads);

} // namespace mimica
