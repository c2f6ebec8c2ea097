#include "cloud/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace lucerna::cloud {

unsigned availableThreads() {
  constexpr int most = 32;
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::min(CPU_COUNT(&cores), most) : most;
}

void forEachIndex(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t index, unsigned worker)>& job) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t failedIndex = count;
  std::exception_ptr failure;
  const auto work = [&](unsigned worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(index, worker);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        if (index < failedIndex) failure = std::current_exception();
        failedIndex = std::min(failedIndex, index);
      }
    }
  };
  {
    std::vector<std::jthread> others;
    for (unsigned worker = 1; worker < threads && worker < count; ++worker) others.emplace_back(work, worker);
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace lucerna::cloud
