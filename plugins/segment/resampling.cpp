#include "plugins/segment/resampling.h"

#include <algorithm>
#include <numeric>

#include "cuda/depth_key.h"
#include "cuda/on_device.h"
#include "plugins/api/sample.h"
#include "plugins/api/surface.h"
#include "plugins/segment/kernels/carrying.h"

namespace lucerna::segment {

using namespace plugins;

namespace {

/// Copies of a point have one priority, so they follow one another. All but the first are passed over.
std::vector<PriorityKey> firstDistinct(const cuda::Device& device, std::span<const PriorityKey> keys,
                                       std::span<const StoredPosition> positions, std::size_t count) {
  std::vector<PriorityKey> distinct;
  distinct.reserve(std::min(count, keys.size()));
  while (!keys.empty() && distinct.size() < count) {
    const std::size_t more = std::min(keys.size(), count + 1024);
    for (const PriorityKey key : download(device, keys.first(more))) {
      const bool isCopy = !distinct.empty() && cuda::depthOf(key) == cuda::depthOf(distinct.back()) &&
                          positions[cuda::indexOf(key)] == positions[cuda::indexOf(distinct.back())];
      if (!isCopy && distinct.size() < count) distinct.push_back(key);
    }
    keys = keys.subspan(more);
  }
  return distinct;
}

}  // namespace

TiledScan::TiledScan(const InputScan& scan, const Context& context, Stopwatch& computing)
    : context_(context), computing_(computing), grid_({&scan, 1}), scan_(scan, grid_) {
  Sample sample = sampleOf(scan_, 16'000, context.progress);
  points_ = sample.pointsTakingPart;
  const double spacing =
      computing.time([&] { return Surface(context.device, std::move(sample.positions)).spacingSteps(0.75); });
  spacingSteps_ = static_cast<float>(std::max(spacing * std::sqrt(sample.share), 1.0));
}

void TiledScan::forEachTile(const std::string& stage, double marginSteps, const Work& work) {
  if (whole_) return work(*whole_, wholeTree_.view);
  // A position, its place in a tree, and three keys. The rest is for the samples.
  const std::size_t mostPoints = pointsThatFit(context_, {&scan_, 1}, 96);
  plugins::forEachTile({&scan_, 1}, marginSteps, mostPoints, stage, context_.progress, [&](Tile& tile) {
    cuda::PointTree tree =
        computing_.time([&] { return treeOf(context_.device, tile.scans[0].positions()); });
    work(tile, tree.view);
    if (tile.core != wholeGrid) return;
    whole_ = std::move(tile);
    wholeTree_ = std::move(tree);
  });
}

Priorities TiledScan::prioritiesOf(const Tile& tile, const cuda::TreeView& tree, std::uint64_t seed,
                                   float limit) const {
  return dispatch(context_.device,
                  [&](auto on) { return prioritise(on, tree, {spacingSteps_, seed}, tile.core, limit); });
}

Samples TiledScan::resample(std::size_t count, std::uint64_t seed) {
  struct Drawn {
    float priority;
    StoredPosition position;
    Colour colour;
  };
  std::vector<Drawn> drawn;
  float limit = INFINITY;
  forEachTile(
      "Resampling", Drawing{spacingSteps_}.reachSteps(), [&](const Tile& tile, const cuda::TreeView& tree) {
        std::vector<std::uint32_t> indices;
        const std::size_t before = drawn.size();
        computing_.time([&] {
          const Priorities priorities = prioritiesOf(tile, tree, seed, limit);
          std::vector<PriorityKey> keys =
              firstDistinct(context_.device, priorities.keys.span(), tile.scans[0].positions(), count);
          for (PriorityKey& key : keys) key = std::rotl(key, 32);
          cuda::sortOnCpu(keys);
          indices.reserve(keys.size());
          drawn.reserve(before + keys.size());
          for (const PriorityKey key : keys) {
            indices.push_back(static_cast<std::uint32_t>(key >> 32));
            drawn.push_back({cuda::depthOf(std::rotl(key, 32)), tile.scans[0].positions()[indices.back()]});
          }
        });
        const std::vector<Colour> colours = scan_.coloursOf(tile.scans[0], indices);
        for (std::size_t at = 0; at < colours.size(); ++at) drawn[before + at].colour = colours[at];
        if (drawn.size() <= count) return;
        computing_.time([&] {
          std::ranges::nth_element(drawn, drawn.begin() + static_cast<std::ptrdiff_t>(count), {},
                                   &Drawn::priority);
        });
        limit = drawn[count].priority;
        drawn.resize(count);
      });
  Samples samples{std::vector<StoredPosition>(drawn.size()), std::vector<Colour>(drawn.size())};
  std::ranges::transform(drawn, samples.positions.begin(), &Drawn::position);
  std::ranges::transform(drawn, samples.colours.begin(), &Drawn::colour);
  return samples;
}

std::uint64_t TiledScan::markResampled(std::uint64_t count, std::uint64_t seed, FieldValues& field) {
  // The sample may be larger than memory, so the priorities are only counted at first, in a million bins.
  constexpr int shift = 11 + 32;
  std::vector<std::uint64_t> bins(std::size_t{1} << (63 - shift));
  const double margin = Drawing{spacingSteps_}.reachSteps();
  forEachTile("Weighing points", margin, [&](const Tile& tile, const cuda::TreeView& tree) {
    computing_.time([&] {
      const cuda::Buffer<PriorityKey> keys =
          toCpu(context_.device, prioritiesOf(tile, tree, seed, INFINITY).keys);
      for (const PriorityKey key : keys.span()) ++bins[key >> shift];
    });
  });
  std::inclusive_scan(bins.begin(), bins.end(), bins.begin());
  const auto last = std::ranges::lower_bound(bins, std::min(count, bins.back()));
  const float limit = cuda::depthOf(static_cast<PriorityKey>(last - bins.begin() + 1) << shift);
  forEachTile("Resampling", margin, [&](const Tile& tile, const cuda::TreeView& tree) {
    std::vector<float> values(tile.scans[0].size(), noValue);
    computing_.time([&] {
      Priorities priorities = prioritiesOf(tile, tree, seed, limit);
      const cuda::Buffer<float> contours = toCpu(context_.device, std::move(priorities.contours));
      for (const PriorityKey key : download(context_.device, priorities.keys.span()))
        values[cuda::indexOf(key)] = contours.data()[cuda::indexOf(key)];
    });
    tile.scans[0].store(values, field, tile.core);
  });
  return *last;
}

void TiledScan::carry(const cuda::TreeView& samples, std::span<const float> values, FieldValues& field) {
  const cuda::Device& device = context_.device;
  const cuda::Buffer<float> uploaded(device, values);
  forEachTile("Labelling points", 0, [&](const Tile& tile, const cuda::TreeView& tree) {
    const cuda::Buffer<float> carried = computing_.time([&] {
      return toCpu(device, dispatch(device, [&](auto on) {
                     return valuesOfNearest(on, tree.points, samples, uploaded.data());
                   }));
    });
    tile.scans[0].store(carried.span(), field);
  });
}

}  // namespace lucerna::segment
