#pragma once

#include "cuda/device.h"

namespace lucerna::cuda {

/// A device whose processor is known at compile time. It picks the copy of a kernel that g++ or nvcc made.
template <Processor Kind>
struct On {
  const Device& device;
};

using OnCpu = On<Processor::Cpu>;
using OnCuda = On<Processor::Cuda>;

}  // namespace lucerna::cuda
