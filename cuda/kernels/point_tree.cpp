#include "cuda/kernels/point_tree.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/stored_box.h"
#include "cuda/kernels/morton_order.h"
#include "cuda/pack.h"

namespace lucerna::cuda {
namespace {

static_assert(PointTree::mostPoints == std::size_t{1} << MortonOrder::indexBits);

constexpr int meanChildren = packLanes / 2;

constexpr std::uint32_t parentsOf(std::uint32_t children) {
  return std::max(1U, (children + meanChildren / 2 - 1) / meanChildren);
}

/// Higher for a border between larger halves of cubes.
using Rank = std::uint8_t;

LUCERNA_PORTABLE Rank rankBetween(StoredPosition a, StoredPosition b, StoredPosition corner) {
  // A float's exponent is the highest bit, and vectors convert faster than they count bits.
  const auto highestBit = [](std::int32_t p, std::int32_t q, std::int32_t start) {
    const auto differing = static_cast<float>((p - start) ^ (q - start)) + 0.5F;
    return (std::bit_cast<std::int32_t>(differing) >> 23) - 126;
  };
  const int x = 3 * highestBit(a.x, b.x, corner.x) + 2;
  const int y = 3 * highestBit(a.y, b.y, corner.y) + 1;
  const int z = 3 * highestBit(a.z, b.z, corner.z);
  return static_cast<Rank>(std::max(x, std::max(y, z)));
}

/// Copies the points in their order, and ranks the border before each.
void gather(Here on, const StoredPosition* input, const MortonOrder& order, SortedPoints points,
            Rank* ranks) {
  const std::uint64_t* keys = order.keys.data();
  const StoredPosition corner = order.corner;
  forEach(on, points.count, [=] LUCERNA_PORTABLE(std::size_t place) {
    const std::uint32_t index = MortonOrder::indexOf(keys[place]);
    points.indices[place] = index;
    points.positions.set(place, input[index]);
  });
  forEach(on, points.count - 1, [=] LUCERNA_PORTABLE(std::size_t place) {
    ranks[place + 1] = rankBetween(points.positions[place], points.positions[place + 1], corner);
  });
}

/// The points, or the nodes of one level.
struct Level {
  PositionArrays lows;
  PositionArrays highs;
  Rank* ranks;  ///< Of the border before each.
  std::uint32_t first;
  std::uint32_t count;
};

/// Cuts the children at the highest border in every stretch of 16. So the number of parents is known
/// beforehand, and yet hardly any lies across a leap of the Morton curve.
void makeParents(Here on, Level below, Level above, Children* children) {
  forEachPack(on, above.count, [=] LUCERNA_PORTABLE(std::size_t parent) {
    const std::uint32_t window =
        below.first + static_cast<std::uint32_t>(parent) * meanChildren - meanChildren / 2;
    const Rank* ranks = below.ranks + static_cast<std::int32_t>(window);
    const auto highestIn = [&](int half) {
      const std::int32_t best = mostOfLanes([&](int lane) {
        const std::int32_t key = ranks[lane] * packLanes + lane;
        return lane / meanChildren == half ? key : 0;
      });
      return window + best % packLanes;
    };
    const std::uint32_t first = parent == 0 ? below.first : highestIn(0);
    const std::uint32_t end = parent + 1 == above.count ? below.first + below.count : highestIn(1);
    const auto count = static_cast<int>(end - first);
    const auto least = [&](const std::int32_t* values) {
      return leastOfLanes([&](int lane) {
        const std::int32_t value = (values + first)[lane];
        return lane < count ? value : StoredBox::highest;
      });
    };
    const auto most = [&](const std::int32_t* values) {
      return mostOfLanes([&](int lane) {
        const std::int32_t value = (values + first)[lane];
        return lane < count ? value : 0;
      });
    };
    const std::size_t node = above.first + parent;
    const StoredPosition low{least(below.lows.x), least(below.lows.y), least(below.lows.z)};
    const StoredPosition high{most(below.highs.x), most(below.highs.y), most(below.highs.z)};
    above.lows.set(node, low);
    above.highs.set(node, high);
    above.ranks[node] = below.ranks[first];
    children[node] = Children::between(first, end);
  });
}

}  // namespace

template <Processor Kind>
PointTree buildTree(On<Kind> on, std::span<const StoredPosition> positions) {
  PointTree tree;
  const auto count = static_cast<std::uint32_t>(positions.size());
  if (count == 0) return tree;
  const MortonOrder order = mortonOrder(on, positions);

  std::size_t nodes = parentsOf(count);
  for (std::uint32_t level = parentsOf(count); level > packLanes; nodes += level) level = parentsOf(level);
  const std::size_t perPoint = (packsFor(count) + 1) * packLanes;
  const std::size_t perNode = (packsFor(nodes) + 1) * packLanes;
  tree.memory = Buffer<std::int32_t>(on.device, 4 * perPoint + 7 * perNode);
  std::int32_t* unused = tree.memory.data();
  const auto take = [&](std::size_t size) { return std::exchange(unused, unused + size); };
  TreeView& view = tree.view;
  view.points = {{take(perPoint), take(perPoint), take(perPoint)},
                 reinterpret_cast<std::uint32_t*>(take(perPoint)),
                 count};
  view.lows = {take(perNode), take(perNode), take(perNode)};
  view.highs = {take(perNode), take(perNode), take(perNode)};
  view.children = reinterpret_cast<Children*>(take(perNode));
  view.leaves = parentsOf(count);

  const Buffer<Rank> ranks(on.device, packLanes + perPoint + perNode);
  Level below{view.points.positions, view.points.positions, ranks.data() + packLanes, 0, count};
  gather(on, positions.data(), order, view.points, below.ranks);
  Level above{view.lows, view.highs, below.ranks + perPoint, 0, view.leaves};
  while (true) {
    makeParents(on, below, above, view.children);
    if (above.count <= packLanes) break;
    below = above;
    above.first += above.count;
    above.count = parentsOf(above.count);
  }
  view.top = Children::between(above.first, above.first + above.count);
  return tree;
}

template PointTree buildTree(Here, std::span<const StoredPosition>);

}  // namespace lucerna::cuda
