#include "plugins/segment/kernels/priorities.h"

#include "core/hash.h"
#include "cuda/search.h"

namespace lucerna::segment {
namespace {

using namespace cuda;

constexpr int neighbourCount = 10;

/// Leaves each lane's reach at the last of its nearest few.
LUCERNA_PORTABLE void reachNeighbours(Search& search, const TreeView& tree, float furthest) {
  PerLane<float> nearest[neighbourCount];
  for (PerLane<float>& rank : nearest)
    eachLane([&](int lane) { search.reach[lane] = rank[lane] = furthest; });
  search.around(tree, [&](int lane, std::uint32_t /*place*/, Offset offset) {
    const float squared = offset.squared();
    LUCERNA_UNROLL
    for (int rank = neighbourCount - 1; rank > 0; --rank) {
      nearest[rank][lane] = leastOf(nearest[rank][lane], mostOf(nearest[rank - 1][lane], squared));
    }
    nearest[0][lane] = leastOf(nearest[0][lane], squared);
    search.reach[lane] = nearest[neighbourCount - 1][lane];
  });
}

void weigh(Here on, TreeView tree, Drawing drawing, StoredBox box, float limit, PriorityKey* keys,
           float* contours) {
  forEachPack(on, packsFor(tree.points.count), [=] LUCERNA_PORTABLE(std::size_t pack) {
    Search search(tree.points, pack);
    reachNeighbours(search, tree, drawing.reachSteps() * drawing.reachSteps() / 3);
    PerLane<float> inverse, total{}, x{}, y{}, z{};
    eachLane([&](int lane) {
      search.reach[lane] = mostOf(3 * search.reach[lane], 1);
      inverse[lane] = 1 / search.reach[lane];
    });
    search.around(tree, [&](int lane, std::uint32_t /*place*/, Offset offset) {
      const float weight = mostOf(1 - offset.squared() * inverse[lane], 0);
      total[lane] += weight;
      x[lane] = std::fma(weight, offset.x, x[lane]);
      y[lane] = std::fma(weight, offset.y, y[lane]);
      z[lane] = std::fma(weight, offset.z, z[lane]);
    });
    answer(tree.points, pack, [&](int lane, std::uint32_t index) {
      // On a straight rim the mean is a third of the radius away.
      const float contour = leastOf(
          12 * Offset{x[lane], y[lane], z[lane]}.squared() * inverse[lane] / (total[lane] * total[lane]), 1);
      const float area = search.reach[lane] / (total[lane] * drawing.spacingSteps * drawing.spacingSteps);
      const float random =
          static_cast<float>(hashOf(hashOf(search.position(lane)) + drawing.seed) >> 40) * 0x1p-24F;
      const float priority = random / ((1 + 3 * contour * contour) * leastOf(mostOf(area, 1e-3F), 2));
      contours[index] = contour;
      keys[index] =
          priority < limit && box.contains(search.position(lane)) ? depthKey(priority, index) : noKey;
    });
  });
}

Buffer<PriorityKey> withoutNoKey(Here on, std::span<const PriorityKey> all) {
  const Buffer<std::uint32_t> placeBuffer(on.device, all.size() + 1);
  const PriorityKey* keys = all.data();
  std::uint32_t* places = placeBuffer.data();
  const std::size_t count = all.size();
  forEach(on, count + 1,
          [=] LUCERNA_PORTABLE(std::size_t at) { places[at] = at < count && keys[at] != noKey ? 1 : 0; });
  exclusiveSum(on, placeBuffer.span());
  Buffer<PriorityKey> keptBuffer(on.device, download(on.device, places + count));
  PriorityKey* kept = keptBuffer.data();
  forEach(on, count, [=] LUCERNA_PORTABLE(std::size_t at) {
    if (keys[at] != noKey) kept[places[at]] = keys[at];
  });
  return keptBuffer;
}

}  // namespace

template <Processor Kind>
Priorities prioritise(On<Kind> on, const TreeView& tree, Drawing drawing, StoredBox box, float limit) {
  const Buffer<PriorityKey> keys(on.device, tree.points.count);
  Buffer<float> contours(on.device, tree.points.count);
  weigh(on, tree, drawing, box, limit, keys.data(), contours.data());
  return {sorted(on, withoutNoKey(on, keys.span()), 32), std::move(contours)};
}

template Priorities prioritise(Here, const TreeView&, Drawing, StoredBox, float);

}  // namespace lucerna::segment
