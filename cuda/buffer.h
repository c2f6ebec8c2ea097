#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cuda/device.h"

namespace lucerna::cuda {

/// An array in a device's memory. Only kernels on that device may follow its pointers.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

public:
  Buffer() = default;
  /// Uninitialised.
  Buffer(const Device& device, std::size_t size)
      : memory_(size == 0 ? nullptr : static_cast<T*>(device.allocate(size * sizeof(T))), {&device}),
        size_(size) {}
  /// A copy of values in the memory of either processor.
  Buffer(const Device& device, std::span<const T> values) : Buffer(device, values.size()) {
    device.copy(data(), values.data(), values.size_bytes());
  }

  [[nodiscard]] T* data() const { return memory_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<T> span() const { return {data(), size_}; }
  /// Forgets the elements from `size` on.
  void shorten(std::size_t size) { size_ = size; }

private:
  struct Release {
    const Device* device;
    void operator()(T* memory) const { device->release(memory); }
  };

  std::unique_ptr<T, Release> memory_{nullptr, {nullptr}};
  std::size_t size_ = 0;
};

/// A copy, for the CPU, of values in the device's memory.
template <class T>
[[nodiscard]] auto download(const Device& device, std::span<T> values) {
  std::vector<std::remove_const_t<T>> copy(values.size());
  device.copy(copy.data(), values.data(), values.size_bytes());
  return copy;
}

template <class T>
[[nodiscard]] T download(const Device& device, const T* value) {
  T copy;
  device.copy(&copy, value, sizeof copy);
  return copy;
}

}  // namespace lucerna::cuda
