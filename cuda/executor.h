#pragma once

// What a kernel source is written over. g++ and nvcc each compile it, and each sees its own half of these:
//
//   Here                      OnCpu or OnCuda
//   lanes                     how many neighbouring points one call of a kernel should take
//   forEach(on, count, body)  calls body(0) to body(count - 1), in any order and at once
//   forEachPixel(on, width, height, body)   the same for body(x, y)
//   forEachPixelApart(on, width, height, reach, body)   the same for a body that calls lowerRun within
//                             `reach` of its pixel
//   lowerRun(slots, index, depthAt)   lowers `runLength` depth keys; depthAt takes a lane's number as a
//   float,
//                             or all of them as a vector
//   prefetch(array, key)      a hint that the entry with the key's index is needed soon

#include <cstdint>
#include <span>

#include "core/portable.h"
#include "cuda/buffer.h"
#include "cuda/on.h"

#ifdef __CUDACC__
#include "cuda/backend/cuda_loops.cuh"
#else
#include "cuda/backend/cpu_loops.h"
#endif

namespace lucerna::cuda {

void sort(Here on, std::span<std::uint64_t> keys);
/// The same for millions of keys, whose bits below `fromBit` rise already, as an index there does.
[[nodiscard]] Buffer<std::uint64_t> sorted(Here on, Buffer<std::uint64_t> keys, int fromBit);
/// Replaces each value by the sum of those before it.
void exclusiveSum(Here on, std::span<std::uint32_t> values);

/// Atomically adds to the counter, and returns the value before.
LUCERNA_PORTABLE inline std::uint32_t increment(std::uint32_t& counter, std::uint32_t by = 1) {
#ifdef __CUDA_ARCH__
  return atomicAdd(&counter, by);
#else
  return __atomic_fetch_add(&counter, by, __ATOMIC_RELAXED);
#endif
}

/// Atomically puts `value` in the slot if that holds `expected`. Returns what it held.
LUCERNA_PORTABLE inline std::uint32_t replace(std::uint32_t& slot, std::uint32_t expected,
                                              std::uint32_t value) {
#ifdef __CUDA_ARCH__
  return atomicCAS(&slot, expected, value);
#else
  __atomic_compare_exchange_n(&slot, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
#endif
}

/// Reads a slot that others may be writing.
LUCERNA_PORTABLE inline std::uint32_t peek(const std::uint32_t& slot) {
#ifdef __CUDA_ARCH__
  return *static_cast<const volatile std::uint32_t*>(&slot);
#else
  return __atomic_load_n(&slot, __ATOMIC_RELAXED);
#endif
}

/// Atomically lowers `slot` to `value`. Most values lose, and a plain read finds that out cheaply.
LUCERNA_PORTABLE inline void lower(std::uint64_t& slot, std::uint64_t value) {
#ifdef __CUDA_ARCH__
  if (value < slot) atomicMin(reinterpret_cast<unsigned long long*>(&slot), value);
#else
  std::uint64_t seen = __atomic_load_n(&slot, __ATOMIC_RELAXED);
  while (value < seen &&
         !__atomic_compare_exchange_n(&slot, &seen, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
#endif
}

}  // namespace lucerna::cuda
