#include "plugins/segment/segmentation.h"

#include "cuda/dispatch.h"
#include "plugins/segment/kernels/quick_shift.h"
#include "plugins/segment/objects.h"

namespace lucerna::segment {
namespace {

using namespace plugins;

/// Fewer could not outline anything, and more would not fit the default budget.
std::size_t sampleCount(std::uint64_t points, double percent) {
  const auto wanted = static_cast<std::uint64_t>(static_cast<double>(points) * percent / 100);
  return std::min(points, std::clamp<std::uint64_t>(wanted, 5000, 4'000'000));
}

}  // namespace

void Settings::declare(Parameters& parameters) {
  parameters
      .add("granularity", "Granularity",
           "Lower gives fewer and larger segments, and higher more and smaller ones", granularity)
      .between(0, 100);
  parameters
      .add("percent", "Per cent to sample",
           "The share of the points that decide the segments. 100 uses all, up to 4 million", percent)
      .between(0.01, 100)
      .advanced();
  parameters.add("seed", "Seed", "Another draws other samples", seed).atLeast(0).advanced();
  parameters
      .add("patches", "Keep the patches", "Gives quick shift's own segments, and joins none into objects",
           keepsPatches)
      .advanced();
  parameters
      .add("no-plane", "No supporting plane", "Treats the largest plane like any other surface", joinsPlane)
      .advanced();
}

Segmentation segmentationOf(TiledScan& tiled, const InputScan& scan, const Settings& settings,
                            const Context& context, Stopwatch& computing) {
  const cuda::Device& device = context.device;
  Segmentation found{tiled.resample(sampleCount(tiled.points(), settings.percent), settings.seed)};
  context.progress.begin("Segmenting", 3);
  computing.time([&] {
    Surface surface(device, found.samples.positions);
    // More samples than usual make the outlines finer, but not the segments.
    const double oversampling = static_cast<double>(surface.positions.size()) /
                                static_cast<double>(sampleCount(tiled.points(), Settings::defaultPercent));
    const double coarseness = (50 - settings.granularity) / 50;
    const double spacing = std::max(surface.spacingSteps(0.5), 1.0);
    const double unit =
        spacing * std::sqrt(std::max(oversampling, 1.0)) * std::exp2(coarseness * (coarseness > 0 ? 2 : 0.5));
    found.scaleMetres = unit * tiled.grid().stepMetres();
    if (unit > 1.1 * spacing) surface.smoothNormals(device, static_cast<float>(1.9 * unit));
    context.progress.advance();

    const cuda::Buffer<Colour> colours(device, found.samples.colours);
    const cuda::Buffer<cuda::Normal> normals(device, surface.normals.span());
    const ShiftScales scales{static_cast<float>(unit)};
    const cuda::Buffer<std::uint32_t> roots = dispatch(device, [&](auto on) {
      return quickShift(on, surface.tree.view, colours.data(), normals.data(), scales);
    });
    const Patches patches = patchesOf(surface, download(device, roots.span()), unit,
                                      tiled.grid().sceneToGrid() * scan.scanToScene.translation());
    context.progress.advance();

    found.tree = std::move(surface.tree);
    found.segmentOfSample = patches.ofSample;
    found.segments = static_cast<std::uint32_t>(patches.all.size());
    if (settings.keepsPatches) return;
    const Objects objects = objectsOf(patches, {unit, 0.3 * std::exp2(coarseness), !settings.joinsPlane});
    for (std::uint32_t& segment : found.segmentOfSample) segment = objects.ofPatch[segment];
    found.segments = objects.count;
    found.supportingPlane = objects.supportingPlane;
  });
  return found;
}

std::shared_ptr<FieldValues> labelPoints(TiledScan& tiled, const InputScan& scan, const Segmentation& found,
                                         std::span<const float> labelOfSegment, const Context& context) {
  std::vector<float> labels(found.segmentOfSample.size());
  std::ranges::transform(found.segmentOfSample, labels.begin(),
                         [&](std::uint32_t segment) { return labelOfSegment[segment]; });
  auto field = std::make_shared<FieldValues>(context.scratch / "labels", scan.points->info().points);
  tiled.carry(found.tree.view, labels, *field);
  return field;
}

}  // namespace lucerna::segment
