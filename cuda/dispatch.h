#pragma once

#include "cuda/build.h"
#include "cuda/on.h"

namespace lucerna::cuda {

/// Calls `work` with the device as OnCpu or OnCuda, to pass on to kernels.
template <class Work>
auto dispatch(const Device& device, Work work) {
  if constexpr (LUCERNA_WITH_CUDA != 0) {
    if (device.processor() == Processor::Cuda) return work(OnCuda{device});
  }
  return work(OnCpu{device});
}

}  // namespace lucerna::cuda
