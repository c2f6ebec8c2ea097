#pragma once

#include "cuda/dispatch.h"
#include "cuda/kernels/point_tree.h"

namespace lucerna::cuda {

/// The tree of positions that are in the CPU's memory.
[[nodiscard]] inline PointTree treeOf(const Device& device, std::span<const StoredPosition> positions) {
  if (device.processor() == Processor::Cpu) return buildTree(OnCpu{device}, positions);
  const Buffer<StoredPosition> uploaded(device, positions);
  return dispatch(device, [&](auto on) { return buildTree(on, uploaded.span()); });
}

/// For keys that are in the CPU's memory anyway.
void sortOnCpu(std::span<std::uint64_t> keys);

/// The same values in the CPU's memory. They are copied only if they are elsewhere.
template <class T>
[[nodiscard]] Buffer<T> toCpu(const Device& device, Buffer<T> values) {
  if (device.processor() == Processor::Cpu) return values;
  Buffer<T> copy(Device::choose(DeviceChoice::Cpu), values.size());
  device.copy(copy.data(), values.data(), values.span().size_bytes());
  return copy;
}

}  // namespace lucerna::cuda
