#pragma once

// A pack is 32 lanes that run one kernel in step: a warp on the GPU, and a few vectors on the CPU. Code
// outside the lambdas below is the same for all lanes. Both processors have as many lanes, so that they do
// the same sums in the same order.
//
//   forEachPack(on, count, body)   calls body(0) to body(count - 1), each as a pack, in any order and at once
//   PerLane<T>                a value for each lane, of which a lane reaches only its own
//   eachLane(body)            calls body(lane)
//   leastOfLanes(valueOf), mostOfLanes(valueOf), sumOfLanes(valueOf)   over valueOf(lane), an int32_t
//   anyLane(test)             whether test(lane) holds for one
//   eachLaneApart(body)       as eachLane, for a long body in which lanes go their own ways
//   lowestBit(bits)           the number of the lowest that is set
//   Board                     three floats that each lane pins up, for all to read. A pack has one.

#include "cuda/executor.h"

namespace lucerna::cuda {
inline constexpr int packLanes = 32;
}

#ifdef __CUDACC__
#include "cuda/backend/cuda_packs.cuh"
#else
#include "cuda/backend/cpu_packs.h"
#endif

namespace lucerna::cuda {

[[nodiscard]] constexpr std::size_t packsFor(std::size_t items) {
  return (items + packLanes - 1) / packLanes;
}

}  // namespace lucerna::cuda
