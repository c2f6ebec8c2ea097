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

}  // namespace

void sort(OnCuda on, std::span<std::uint64_t> keys) {
  if (keys.empty()) return;
  const Buffer<std::uint64_t> spare(on.device, keys.size());
  cub::DoubleBuffer<std::uint64_t> both(keys.data(), spare.data());
  withScratch(on, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(scratch, bytes, both, keys.size());
  });
  if (both.Current() != keys.data()) on.device.copy(keys.data(), both.Current(), keys.size_bytes());
}

void exclusiveSum(OnCuda on, std::span<std::uint32_t> values) {
  withScratch(on, [&](void* scratch, std::size_t& bytes) {
    return cub::DeviceScan::ExclusiveSum(scratch, bytes, values.data(), values.size());
  });
}

}  // namespace lucerna::cuda
