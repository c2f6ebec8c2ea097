#include "plugins/chamfer/distances.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>

#include "cuda/kernels/nearest.h"
#include "cuda/on_device.h"
#include "plugins/chamfer/open_queries.h"

namespace lucerna::chamfer {
namespace {

using namespace plugins;

/// A position, two keys to sort it by, its place in a tree, and its distance.
constexpr std::size_t bytesPerPoint = 56;

class Measuring {
public:
  Measuring(const Context& context, const Grid& grid, const Searching& searching, std::size_t mostPoints,
            Stopwatch& computing)
      : context_(context),
        grid_(grid),
        mostPoints_(mostPoints),
        computing_(computing),
        start_{cuda::fromAfar.squaredSteps, searching.testsAllPairs} {
    if (searching.radiusMetres) {
      const float radius = grid.steps(*searching.radiusMetres);
      start_.squaredSteps = std::min(start_.squaredSteps, radius * radius);
    }
  }

  void measure(const Tile& tile, std::span<const GridScan, 2> scans, Distances& distances) {
    std::array<cuda::Buffer<float>, 2> squared;
    computing_.time([&] {
      std::array<cuda::PointTree, 2> trees;
      const auto build = [&](int side) {
        trees[side] = cuda::treeOf(context_.device, tile.scans[side].positions());
      };
      tbb::parallel_invoke([&] { build(0); }, [&] { build(1); });
      squared = nearest(trees[0].view, trees[1].view, true);
    });
    for (const int side : {0, 1}) {
      const std::span<float> values = squared[side].span();
      if (tile.core != wholeGrid)
        lookOutside(tile.core, tile.scans[side].positions(), values, scans[1 - side]);
      computing_.time([&] { toMetres(values); });
      tile.scans[side].store(values, *distances.fields[side]);
      distances.points[side] += values.size();
    }
  }

private:
  /// From `a` to `b`, and back if asked. In squared steps, in the CPU's memory.
  [[nodiscard]] std::array<cuda::Buffer<float>, 2> nearest(const cuda::TreeView& a, const cuda::TreeView& b,
                                                           bool andBack) const {
    const cuda::Device& device = context_.device;
    const cuda::SortedPoints back = andBack ? b.points : cuda::SortedPoints{};
    cuda::Buffer<float> fromA(device, a.points.count);
    cuda::Buffer<float> fromB(device, back.count);
    // Between slices the work can be cancelled.
    const std::uint32_t most = std::max(a.points.count, b.points.count);
    const auto slice = static_cast<std::uint32_t>(
        start_.testsAllPairs ? std::clamp(1e10 / (most + 1.0), 16'384.0, 1e6) : 4e6);
    for (std::uint32_t first = 0; first < most; first += slice) {
      context_.progress.advance(0);
      const std::array<cuda::Way, 2> ways{
          {{a.points.slice(first, slice), b, fromA.data()}, {back.slice(first, slice), a, fromB.data()}}};
      cuda::dispatch(device, [&](auto on) { measureToNearest(on, ways, start_); });
      device.finish();
    }
    return {toCpu(device, std::move(fromA)), toCpu(device, std::move(fromB))};
  }

  /// Lowers the distances of those points whose nearest neighbour may be in another tile.
  void lookOutside(const StoredBox& core, std::span<const StoredPosition> positions, std::span<float> squared,
                   const GridScan& targets) {
    for (std::size_t next = 0; next < positions.size();) {
      OpenQueries open =
          computing_.time([&] { return OpenQueries(core, positions, squared, next, mostPoints_ / 4); });
      if (open.positions().empty()) continue;
      const cuda::PointTree queries =
          computing_.time([&] { return cuda::treeOf(context_.device, open.positions()); });
      GridScan::Blocks waiting = open.blocksByNearness(targets);
      // The first points found rule out most of the other blocks.
      for (std::size_t wanted = mostPoints_ / 64; !waiting.empty();
           wanted = std::min(4 * wanted, mostPoints_ / 4)) {
        const GridScan::Blocks blocks =
            computing_.time([&] { return open.takeNeeded(waiting, targets, wanted); });
        const LoadedPoints loaded = *targets.load(blocks, open.reach(), SIZE_MAX, context_.progress);
        if (loaded.size() > 0)
          computing_.time([&] {
            open.lower(nearest(queries.view, cuda::treeOf(context_.device, loaded.positions()).view, false)[0]
                           .span());
          });
      }
    }
  }

  void toMetres(std::span<float> values) const {
    for (float& value : values) {
      value =
          value < start_.squaredSteps ? static_cast<float>(std::sqrt(value) * grid_.stepMetres()) : noValue;
    }
  }

  const Context& context_;
  const Grid& grid_;
  std::size_t mostPoints_;
  Stopwatch& computing_;
  cuda::Start start_;
};

}  // namespace

Distances measure(std::span<const GridScan, 2> scans, const Grid& grid, const Searching& searching,
                  const Context& context, Stopwatch& computing) {
  Distances distances;
  for (const int side : {0, 1}) {
    distances.fields[side] = std::make_shared<FieldValues>(
        context.scratch / (side == 0 ? "a_to_b" : "b_to_a"), scans[side].input().points->info().points);
  }
  const std::size_t mostPoints = pointsThatFit(context, scans, bytesPerPoint);
  Measuring measuring(context, grid, searching, mostPoints, computing);
  forEachTile(scans, 0, mostPoints, "Measuring distances", context.progress,
              [&](const Tile& tile) { measuring.measure(tile, scans, distances); });
  return distances;
}

}  // namespace lucerna::chamfer
