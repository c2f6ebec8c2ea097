#include "plugins/segment/kernels/carrying.h"

#include "cuda/executor.h"
#include "cuda/kernels/nearest.h"

namespace lucerna::segment {
namespace {

using namespace cuda;

void look(Here on, std::span<const Nearest> all, const float* values, float* carried) {
  const Nearest* nearest = all.data();
  forEach(on, all.size(),
          [=] LUCERNA_PORTABLE(std::size_t index) { carried[index] = values[nearest[index].index]; });
}

}  // namespace

template <Processor Kind>
Buffer<float> valuesOfNearest(On<Kind> on, const SortedPoints& points, const TreeView& tree,
                              const float* values) {
  const Buffer<Nearest> nearest(on.device, points.count);
  findNearest(on, points, tree, anyDistance, nearest.data());
  Buffer<float> carried(on.device, points.count);
  look(on, nearest.span(), values, carried.data());
  return carried;
}

template Buffer<float> valuesOfNearest(Here, const SortedPoints&, const TreeView&, const float*);

}  // namespace lucerna::segment
