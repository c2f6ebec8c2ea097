#include "cuda/device.h"

#include "core/error.h"
#include "cuda/backend/backends.h"
#include "cuda/build.h"

namespace lucerna::cuda {

void throwError(const std::string& line) {
  throw Error("{}", line);
}

const Device& Device::choose(DeviceChoice choice) {
  if (choice == DeviceChoice::Cpu) return cpuDevice();
  try {
    if constexpr (LUCERNA_WITH_CUDA != 0) return cudaDevice();
    throw Error("this Lucerna was built without the CUDA Toolkit");
  } catch (const Error& cause) {
    if (choice == DeviceChoice::Auto) return cpuDevice();
    throw Error("Cannot use CUDA: {}. Choose the device 'cpu' or 'auto'.", cause.what());
  }
}

}  // namespace lucerna::cuda
