#include "plugins/segment/detect_tool.h"

#include <numeric>

#include "cuda/on_device.h"
#include "plugins/segment/kernels/carrying.h"
#include "plugins/segment/likeness.h"

namespace lucerna::segment {
namespace {

using namespace plugins;

constexpr std::size_t fewestPoints = 24;
constexpr std::size_t listedMatches = 10;

struct Match {
  std::uint32_t segment;
  double likeness;
  Vector middle;
};

/// The segmentation's own samples favour rims, which would make each segment seem larger than it is.
std::vector<ShapePoints> bySegment(const ShapePoints& even, const Segmentation& found, const Grid& grid,
                                   const cuda::Device& device) {
  std::vector<StoredPosition> positions(even.positions.size());
  std::ranges::transform(even.positions, positions.begin(),
                         [&](const Vector& place) { return grid.at(place); });
  const cuda::PointTree tree = treeOf(device, positions);
  const cuda::Buffer<float> labels(
      device, std::vector<float>(found.segmentOfSample.begin(), found.segmentOfSample.end()));
  const cuda::Buffer<float> carried =
      toCpu(device, dispatch(device, [&](auto on) {
              return valuesOfNearest(on, tree.view.points, found.tree.view, labels.data());
            }));
  std::vector<ShapePoints> segments(found.segments);
  for (std::size_t point = 0; point < positions.size(); ++point) {
    ShapePoints& segment = segments[static_cast<std::size_t>(carried.data()[point])];
    segment.positions.push_back(even.positions[point]);
    if (!even.colours.empty()) segment.colours.push_back(even.colours[point]);
  }
  return segments;
}

/// The most alike first.
std::vector<Match> matchesOf(std::span<const ShapePoints> segments, const Appearance& example,
                             Progress& progress) {
  progress.begin("Comparing segments", segments.size());
  std::vector<Match> matches;
  for (std::uint32_t segment = 0; segment < segments.size(); ++segment) {
    progress.advance();
    const auto& [positions, colours] = segments[segment];
    if (positions.size() < fewestPoints) continue;
    const Vector sum = std::accumulate(positions.begin(), positions.end(), Vector(Vector::Zero()));
    matches.push_back({segment, example.likeness(Appearance(positions, colours)),
                       sum / static_cast<double>(positions.size())});
  }
  std::ranges::stable_sort(matches, std::greater(), &Match::likeness);
  return matches;
}

}  // namespace

Description DetectTool::description() const {
  return {"detect", "Object Detection",
          "Finds the objects in a scan that are like an example in shape, size and colour."};
}

void DetectTool::declare(Parameters& parameters) {
  parameters.add("scan", "Scan", "The scan to look in", scan_);
  parameters.add("example", "Example", "What to look for, at its true size", example_);
  parameters.add("likeness", "Least likeness", "From 0 for anything to 1 for the very same", leastLikeness_)
      .between(0, 1);
  settings_.declare(parameters);
}

Result DetectTool::run(const Context& context) const {
  const ShapePoints example = example_.points(20'000, context.progress);
  Stopwatch computing;
  TiledScan tiled(scan_, context, computing);
  const Segmentation found = segmentationOf(tiled, scan_, settings_, context, computing);
  const ShapePoints even =
      someOf({&scan_, 1}, std::clamp<std::size_t>(2 * found.segmentOfSample.size(), 50'000, 2'000'000),
             context.progress);
  const std::vector<Match> matches = computing.time([&] {
    return matchesOf(bySegment(even, found, tiled.grid(), context.device),
                     Appearance(example.positions, example.colours), context.progress);
  });

  Table table{"matches",
              "Most alike",
              {{"segment", "Segment"}, {"likeness", "Likeness"}, {"x", "x"}, {"y", "y"}, {"z", "z"}}};
  std::vector<float> labels(found.segments, noValue);
  std::int64_t count = 0;
  for (const Match& match : matches) {
    const bool isFound = match.likeness >= leastLikeness_;
    if (!isFound && table.rows.size() >= listedMatches) break;
    if (isFound) labels[match.segment] = static_cast<float>(match.segment);
    count += isFound ? 1 : 0;
    const Vector middle = context.world.toWorld(match.middle);
    table.rows.push_back({std::int64_t{match.segment}, match.likeness, middle.x(), middle.y(), middle.z()});
  }
  Result result{
      .figures = {{"found", "Found", count}, {"segments", "Among segments", std::int64_t{found.segments}}},
      .tables = {table}};
  if (count > 0) {
    result.fields = {{"segment",
                      "Like " + example_.name,
                      scan_.id,
                      Unit::None,
                      Field::Scale::Labels,
                      "Not alike",
                      {},
                      labelPoints(tiled, scan_, found, labels, context)}};
  } else {
    result.remarks = {
        "No segment is alike enough. Lower the least likeness, or raise the granularity for a small object."};
  }
  describeRun(context, computing, result);
  return result;
}

}  // namespace lucerna::segment
