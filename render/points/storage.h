#pragma once

#include <functional>
#include <memory>

#include "cuda/device.h"

namespace lucerna::render {

/// Memory that kernels work on and that a window may also draw from.
class Storage {
public:
  virtual ~Storage() = default;

  /// For kernels and for Device::copy. It is valid until OpenGL next uses the storage.
  [[nodiscard]] virtual std::byte* bytes() = 0;
  /// To be called after changing these bytes.
  virtual void written(std::size_t offset, std::size_t count) = 0;

  template <class T>
  [[nodiscard]] T* as() {
    return reinterpret_cast<T*>(bytes());
  }
};

using StorageFactory = std::function<std::unique_ptr<Storage>(std::size_t bytes)>;

/// Makes storage that is only a device's memory, for pictures without a window.
[[nodiscard]] StorageFactory deviceStorage(const cuda::Device& device);

}  // namespace lucerna::render
