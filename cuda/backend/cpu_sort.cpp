#include <hwy/contrib/sort/vqsort.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "cuda/executor.h"
#include "cuda/on_device.h"

namespace lucerna::cuda {
namespace {

/// Keys that divide all into buckets of about one size.
class Splitters {
public:
  Splitters(OnCpu on, std::span<const std::uint64_t> keys, int levels) : levels_(levels) {
    constexpr std::size_t samplesPerBucket = 64;
    std::vector<std::uint64_t> sample(samplesPerBucket * buckets());
    for (std::size_t at = 0; at < sample.size(); ++at) sample[at] = keys[at * keys.size() / sample.size()];
    sort(on, sample);
    for (std::size_t bucket = 0; bucket < buckets(); ++bucket)
      firsts_[bucket] = sample[bucket * samplesPerBucket];
  }

  [[nodiscard]] std::size_t buckets() const { return std::size_t{1} << levels_; }
  [[nodiscard]] std::size_t bucketOf(std::uint64_t key) const {
    std::size_t bucket = 0;
    for (std::size_t half = buckets() / 2; half > 0; half /= 2)
      bucket += firsts_[bucket + half] <= key ? half : 0;
    return bucket;
  }

  static constexpr int mostLevels = 8;

private:
  int levels_;
  std::array<std::uint64_t, std::size_t{1} << mostLevels> firsts_{};
};

}  // namespace

void sortOnCpu(std::span<std::uint64_t> keys) {
  hwy::Sorter()(keys.data(), keys.size(), hwy::SortAscending());
}

void sort(OnCpu /*on*/, std::span<std::uint64_t> keys) {
  sortOnCpu(keys);
}

/// A sample sort, with VQSort in each bucket.
Buffer<std::uint64_t> sorted(OnCpu on, Buffer<std::uint64_t> keys, int /*fromBit*/) {
  const auto threads = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
  // Dealing the keys out costs half as much as sorting them.
  if (threads <= 2 || keys.size() < 200'000) {
    sort(on, keys.span());
    return keys;
  }

  const Splitters splitters(on, keys.span(),
                            std::min(static_cast<int>(std::bit_width(2 * threads)), Splitters::mostLevels));
  const auto shareOf = [&](std::size_t thread) {
    const std::size_t first = thread * keys.size() / threads;
    return keys.span().subspan(first, (thread + 1) * keys.size() / threads - first);
  };
  std::vector<std::array<std::size_t, std::size_t{1} << Splitters::mostLevels>> places(threads);
  tbb::parallel_for(std::size_t{0}, threads, [&](std::size_t thread) {
    for (const std::uint64_t key : shareOf(thread)) ++places[thread][splitters.bucketOf(key)];
  });
  std::size_t next = 0;
  for (std::size_t bucket = 0; bucket < splitters.buckets(); ++bucket) {
    for (auto& place : places) next += std::exchange(place[bucket], next);
  }

  Buffer<std::uint64_t> dealt(on.device, keys.size());
  tbb::parallel_for(std::size_t{0}, threads, [&](std::size_t thread) {
    for (const std::uint64_t key : shareOf(thread))
      dealt.data()[places[thread][splitters.bucketOf(key)]++] = key;
  });
  tbb::parallel_for(std::size_t{0}, splitters.buckets(), [&](std::size_t bucket) {
    const std::size_t first = bucket == 0 ? 0 : places.back()[bucket - 1];
    sort(on, dealt.span().subspan(first, places.back()[bucket] - first));
  });
  return dealt;
}

}  // namespace lucerna::cuda
