#pragma once

#include <span>

#include "core/stored_position.h"
#include "cuda/buffer.h"
#include "cuda/on.h"

namespace lucerna::cuda {

/// The cubes of a lattice that hold points, in the order of their first points. In the device's memory.
struct Voxels {
  Buffer<StoredPosition> centres;
  Buffer<std::uint32_t> ofPoint;
};

/// The lattice starts at 0, and a cube's edge is 2^`edgeBits` steps. `positions` are in the device's memory.
template <Processor Kind>
[[nodiscard]] Voxels voxelsOf(On<Kind> on, std::span<const StoredPosition> positions, int edgeBits);

}  // namespace lucerna::cuda
