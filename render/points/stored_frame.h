#pragma once

#include "cloud/view/placed_scan.h"
#include "cloud/view/view.h"
#include "core/stored_box.h"
#include "cuda/projection.h"

// Between the doubles of a scene and the integers that kernels work on.

namespace lucerna::render {

/// The stored positions in a box of the scan's coordinates, and one more all round against rounding.
[[nodiscard]] StoredBox toStored(const Box& scanBox, const Quantisation& quantisation);

[[nodiscard]] inline Box toBox(const StoredBox& box) {
  return {Vector(box.min.x, box.min.y, box.min.z), Vector(box.max.x, box.max.y, box.max.z)};
}

[[nodiscard]] cuda::Projection projectionOf(const cloud::PlacedScan& placed, const cloud::View& view);

}  // namespace lucerna::render
