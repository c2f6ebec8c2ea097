#pragma once

#include "cuda/device.h"

namespace lucerna::cuda {

[[nodiscard]] const Device& cpuDevice();
/// Throws Error, with the cause alone, if no card can run our kernels.
[[nodiscard]] const Device& cudaDevice();

/// Throws Error for a source that nvcc compiles, which cannot include fmt.
[[noreturn]] void throwError(const std::string& line);

}  // namespace lucerna::cuda
