#pragma once

#include <cstddef>
#include <functional>

namespace lucerna::cloud {

/// The cores that this process may use, up to the number that reading and writing files can keep busy.
[[nodiscard]] unsigned availableThreads();

/// Runs `job` for each index below `count`, starting them in rising order. `worker` is below `threads`, and
/// no two running jobs share it. After a job throws no more start, and the earliest job's failure is
/// rethrown. The threads are its own: these jobs wait for the disk, and would hold up a shared pool.
void forEachIndex(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& job);

}  // namespace lucerna::cloud
