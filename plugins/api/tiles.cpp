#include "plugins/api/tiles.h"

#include <algorithm>

#include "core/error.h"
#include "cuda/kernels/point_tree.h"

namespace lucerna::plugins {
namespace {

constexpr std::array axes{&StoredPosition::x, &StoredPosition::y, &StoredPosition::z};
using Axis = decltype(axes)::value_type;

double lengthOf(const StoredBox& box, Axis axis) {
  return static_cast<double>(box.max.*axis) - box.min.*axis + 1;
}

StoredBox overlap(StoredBox a, const StoredBox& b) {
  for (const Axis axis : axes) {
    a.min.*axis = std::max(a.min.*axis, b.min.*axis);
    a.max.*axis = std::min(a.max.*axis, b.max.*axis);
  }
  return a;
}

/// Points that lie somewhere in a box.
struct Heap {
  StoredBox bounds;
  double points;
};

/// Takes each heap to be spread evenly.
std::vector<Heap> heapsIn(std::span<const Heap> heaps, const StoredBox& box) {
  std::vector<Heap> inside;
  for (const Heap& heap : heaps) {
    if (!heap.bounds.intersects(box)) continue;
    Heap part{overlap(heap.bounds, box), heap.points};
    for (const Axis axis : axes) part.points *= lengthOf(part.bounds, axis) / lengthOf(heap.bounds, axis);
    inside.push_back(part);
  }
  return inside;
}

double pointsIn(std::span<const Heap> heaps) {
  double points = 0;
  for (const Heap& heap : heaps) points += heap.points;
  return points;
}

StoredBox boundsOf(std::span<const Heap> heaps) {
  StoredBox bounds;
  for (const Heap& heap : heaps) bounds.extend(heap.bounds);
  return bounds;
}

class Tiling {
public:
  Tiling(std::span<const GridScan> scans, double marginSteps, std::size_t mostPoints, Progress& progress,
         const std::function<void(Tile&)>& work)
      : scans_(scans), marginSteps_(marginSteps), mostPoints_(mostPoints), progress_(progress), work_(work) {}

  /// `heaps` are those in the core, and `steps` are its share of the progress.
  void cover(const StoredBox& core, std::vector<Heap> heaps, double steps) {
    if (heaps.empty()) return;
    // Blocks tell only roughly where their points are, and a tile that proves too large is read in vain.
    const double allowed = static_cast<double>(mostPoints_) * (core == wholeGrid ? 1 : 0.9);
    if (pointsIn(heaps) <= allowed) {
      if (tryTile(core)) return progress_.advance(static_cast<std::uint64_t>(steps));
      heaps = measuredHeaps(core);
      if (heaps.empty()) return;
    }

    const StoredBox bounds = boundsOf(heaps);
    const Axis axis =
        *std::ranges::max_element(axes, {}, [&](Axis along) { return lengthOf(bounds, along); });
    if (lengthOf(bounds, axis) < std::max(2.0, marginSteps_ / 2)) {
      throw Error(
          "More than {} points lie at one spot or within the tool's reach of it, which the memory budget "
          "cannot hold. Raise the budget, or choose a smaller radius or largest distance.",
          mostPoints_);
    }
    const double parts = std::max(2.0, std::ceil(pointsIn(heaps) / (0.8 * static_cast<double>(mostPoints_))));
    const double share = std::floor(parts / 2) / parts;
    StoredBox low = core;
    StoredBox high = core;
    low.max.*axis = cut(heaps, bounds, axis, share);
    high.min.*axis = low.max.*axis + 1;
    cover(low, heapsIn(heaps, low), steps * share);
    cover(high, heapsIn(heaps, high), steps * (1 - share));
  }

private:
  bool tryTile(const StoredBox& core) {
    const StoredBox reach = grown(core, marginSteps_);
    Tile tile{core};
    std::size_t room = mostPoints_;
    for (const GridScan& scan : scans_) {
      std::optional<LoadedPoints> points = scan.load(scan.blocksIn(reach), reach, room, progress_);
      if (!points) return false;
      room -= points->size();
      tile.scans.push_back(std::move(*points));
    }
    if (room < mostPoints_) work_(tile);
    return true;
  }

  /// Some thousands of the core's own points, and the furthest, each standing for those skipped.
  [[nodiscard]] std::vector<Heap> measuredHeaps(const StoredBox& core) const {
    const std::size_t stride = mostPoints_ / 4096 + 1;
    std::vector<Heap> heaps;
    std::size_t seen = 0;
    StoredBox bounds;
    for (const GridScan& scan : scans_) {
      for (const std::uint32_t block : scan.blocksIn(core)) {
        progress_.advance(0);
        scan.read(block, [&](StoredPosition position, const std::byte*, std::uint32_t) {
          if (!core.contains(position)) return;
          bounds.extend(position);
          if (seen++ % stride == 0) heaps.push_back({{position, position}, static_cast<double>(stride)});
        });
      }
    }
    if (seen > 0) heaps.push_back({bounds, 1});
    return heaps;
  }

  /// The last position along the axis that has `share` of the points up to it, and leaves some beyond.
  static std::int32_t cut(std::span<const Heap> heaps, const StoredBox& bounds, Axis axis, double share) {
    const double wanted = share * pointsIn(heaps);
    std::int32_t low = bounds.min.*axis;
    std::int32_t high = bounds.max.*axis - 1;
    while (low < high) {
      StoredBox before = bounds;
      before.max.*axis = low + (high - low) / 2;
      if (pointsIn(heapsIn(heaps, before)) < wanted) {
        low = before.max.*axis + 1;
      } else {
        high = before.max.*axis;
      }
    }
    return low;
  }

  std::span<const GridScan> scans_;
  double marginSteps_;
  std::size_t mostPoints_;
  Progress& progress_;
  const std::function<void(Tile&)>& work_;
};

}  // namespace

std::size_t pointsThatFit(const Context& context, std::span<const GridScan> scans,
                          std::size_t bytesPerPoint) {
  std::size_t bytes = context.memoryBytes;
  for (const GridScan& scan : scans)
    bytes -= std::min(scan.input().points->heldBytes(), context.memoryBytes / 4);
  bytes = std::min(bytes, context.device.freeBytes() / 4 * 3);
  return std::clamp<std::size_t>(bytes / bytesPerPoint, 1024, cuda::PointTree::mostPoints);
}

void forEachTile(std::span<const GridScan> scans, double marginSteps, std::size_t mostPoints,
                 const std::string& stage, Progress& progress, const std::function<void(Tile&)>& work) {
  std::vector<Heap> heaps;
  for (const GridScan& scan : scans) {
    const GridScan::Blocks blocks = scan.blocksIn(wholeGrid);
    heaps.reserve(heaps.size() + blocks.size());
    for (const std::uint32_t block : blocks)
      heaps.push_back({scan.bounds(block), static_cast<double>(scan.count(block))});
  }
  constexpr std::uint64_t steps = 1'000'000;
  progress.begin(stage, steps);
  Tiling(scans, marginSteps, mostPoints, progress, work).cover(wholeGrid, std::move(heaps), steps);
}

}  // namespace lucerna::plugins
