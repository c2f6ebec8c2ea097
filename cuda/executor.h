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
/// Replaces each value by the sum of those before it.
void exclusiveSum(Here on, std::span<std::uint32_t> values);

/// Atomically adds one, and returns the value before.
LUCERNA_PORTABLE inline std::uint32_t increment(std::uint32_t& counter) {
#ifdef __CUDA_ARCH__
  return atomicAdd(&counter, 1U);
#else
  return __atomic_fetch_add(&counter, 1U, __ATOMIC_RELAXED);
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
