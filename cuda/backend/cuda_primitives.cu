#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "cuda/executor.h"

namespace lucerna::cuda {
namespace {

/// CUB's convention: one call for the size of the scratch memory, and the same call with it.
template <class Call>
void withScratch(OnCuda on, Call call) {
  std::size_t bytes = 0;
  check(call(nullptr, bytes));
  const Buffer<std::byte> scratch(on.device, bytes);
  check(call(scratch.data(), bytes));
}

/// Returns whether the result is in `spare`.
bool sortWith(OnCuda on, std::span<std::uint64_t> keys, std::uint64_t* spare, int fromBit) {
  if (keys.empty()) return false;
  cub::DoubleBuffer<std::uint64_t> both(keys.data(), spare);
  withScratch(on, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(scratch, bytes, both, static_cast<std::uint32_t>(keys.size()),
                                          fromBit);
  });
  return both.Current() == spare;
}

}  // namespace

void sort(OnCuda on, std::span<std::uint64_t> keys) {
  const Buffer<std::uint64_t> spare(on.device, keys.size());
  if (sortWith(on, keys, spare.data(), 0)) on.device.copy(keys.data(), spare.data(), keys.size_bytes());
}

Buffer<std::uint64_t> sorted(OnCuda on, Buffer<std::uint64_t> keys, int fromBit) {
  Buffer<std::uint64_t> spare(on.device, keys.size());
  return sortWith(on, keys.span(), spare.data(), fromBit) ? std::move(spare) : std::move(keys);
}

void exclusiveSum(OnCuda on, std::span<std::uint32_t> values) {
  withScratch(on, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceScan::ExclusiveSum(scratch, bytes, values.data(), values.size());
  });
}

}  // namespace lucerna::cuda
