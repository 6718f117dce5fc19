#pragma once

#include <cstddef>
#include <functional>

namespace mimica {

/// Calls `work` with each number below `count`, on up to `threads` threads; 0 means one for each core.
/// `work` must not throw.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

} // namespace mimica
