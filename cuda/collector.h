#pragma once

#include <utility>

#include "cuda/executor.h"

namespace lucerna::cuda {

/// Gathers the values that a kernel chooses to keep, in no order.
template <class T>
class Collector {
public:
  /// What the kernel captures.
  struct Sink {
    T* values;
    std::uint32_t* count;

    LUCERNA_PORTABLE void add(T value) const { values[increment(*count)] = value; }
  };

  /// The kernel adds `capacity` values at most.
  Collector(const Device& device, std::size_t capacity)
      : device_(device), values_(device, capacity), count_(device, 1) {
    device.fill(count_.data(), std::byte{0}, sizeof(std::uint32_t));
  }

  [[nodiscard]] Sink sink() const { return {values_.data(), count_.data()}; }

  [[nodiscard]] Buffer<T> take() {
    values_.shorten(download(device_, count_.data()));
    return std::move(values_);
  }

private:
  const Device& device_;
  Buffer<T> values_;
  Buffer<std::uint32_t> count_;
};

}  // namespace lucerna::cuda
