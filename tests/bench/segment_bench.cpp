// Times segmentation, and its quick shift beside a plain one over nanoflann. See docs/segmentation.md.
#include <CLI/CLI.hpp>
#include <tbb/parallel_for.h>

#include "core/error.h"
#include "core/temporary_folder.h"
#include "cuda/dispatch.h"
#include "plugins/api/surface.h"
#include "plugins/segment/kernels/quick_shift.h"
#include "plugins/segment/segmentation.h"
#include "tests/bench/flann_points.h"
#include "tests/support/made_survey.h"

namespace {

using namespace lucerna;
using segment::ShiftScales;

/// The paper's two loops, with the same distance and bell as ours. Returns how many roots it finds.
/// With `stride`, only so many of the points get their turn.
std::size_t plainQuickShift(std::span<const StoredPosition> positions, std::span<const Colour> colours,
                            std::span<const cuda::Normal> normals, ShiftScales scales,
                            std::size_t stride = 1) {
  const bench::FlannPoints points(positions, positions[0]);
  const auto tree = points.tree();
  std::vector<float> densities(positions.size());
  std::atomic<std::size_t> roots = 0;
  const auto forEachNeighbourhood = [&](float reach, auto visit) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, positions.size() / stride), [&](const auto& range) {
      std::vector<std::pair<std::uint32_t, float>> near;
      for (std::size_t turn = range.begin(); turn < range.end(); ++turn) {
        const std::size_t index = turn * stride;
        tree->radiusSearch(points.points[index].data(), reach * reach * scales.steps * scales.steps, near,
                           {32, 0, false});
        for (auto& [other, squared] : near) {
          const Colour a = colours[index];
          const Colour b = colours[other];
          const float cosine = normals[index].x * normals[other].x + normals[index].y * normals[other].y +
                               normals[index].z * normals[other].z;
          squared = squared / (scales.steps * scales.steps) +
                    (1 - cosine * cosine) / (scales.sine * scales.sine) +
                    static_cast<float>(
                        Eigen::Vector3i(a.red - b.red, a.green - b.green, a.blue - b.blue).squaredNorm()) /
                        (scales.colour * scales.colour);
        }
        visit(index, near);
      }
    });
  };
  forEachNeighbourhood(ShiftScales::densityReach, [&](std::size_t index, const auto& near) {
    for (const auto& [other, squared] : near) {
      const float root =
          std::max(1 - squared / (ShiftScales::densityReach * ShiftScales::densityReach), 0.0F);
      densities[index] += root * root * root * root;
    }
  });
  forEachNeighbourhood(ShiftScales::parentReach, [&](std::size_t index, const auto& near) {
    std::size_t parent = index;
    float least = ShiftScales::parentReach * ShiftScales::parentReach;
    for (const auto& [other, squared] : near) {
      if (densities[other] > densities[index] && squared < least)
        std::tie(parent, least) = std::pair(other, squared);
    }
    if (parent == index) ++roots;
  });
  return roots;
}

template <class Work>
double bestSeconds(int runs, Work work) {
  double best = INFINITY;
  for (int run = 0; run < runs; ++run) {
    plugins::Stopwatch watch;
    watch.time(work);
    best = std::min(best, watch.seconds());
  }
  return best;
}

void compareQuickShift(const plugins::Context& context, segment::TiledScan& tiled,
                       const segment::Segmentation& found, double wholeSeconds) {
  const ShiftScales scales{tiled.grid().steps(found.scaleMetres)};
  const segment::Samples& samples = found.samples;
  const plugins::Surface surface(context.device, samples.positions);
  const cuda::OnCpu on{context.device};
  std::size_t ourRoots = 0;
  std::size_t plainRoots = 0;
  const double ours = bestSeconds(3, [&] {
    const auto roots = segment::quickShift(on, buildTree(on, std::span(samples.positions)).view,
                                           samples.colours.data(), surface.normals.data(), scales);
    ourRoots = 0;
    for (std::uint32_t index = 0; index < roots.size(); ++index)
      ourRoots += roots.data()[index] == index ? 1 : 0;
  });
  const double plain = bestSeconds(3, [&] {
    plainRoots = plainQuickShift(samples.positions, samples.colours, surface.normals.span(), scales);
  });
  fmt::print("Quick shift on the samples: {:.1f} ms and {} roots; plain, {:.1f} times as long and {} roots\n",
             1e3 * ours, ourRoots, plain / ours, plainRoots);

  const segment::Samples all = tiled.resample(tiled.points(), 1);
  const plugins::Surface dense(context.device, all.positions);
  const auto timed = [&](std::size_t stride) {
    return bestSeconds(
        1, [&] { plainQuickShift(all.positions, all.colours, dense.normals.span(), scales, stride); });
  };
  const std::size_t stride = all.positions.size() / 100'000 + 1;
  const double building = timed(SIZE_MAX);
  const double unsampled = building + (timed(stride) - building) * static_cast<double>(stride);
  fmt::print("Plain on all points, from one in {}: {:.0f} times as long as our whole segmentation\n", stride,
             unsampled / wholeSeconds);
}

}  // namespace

int main(int count, char** arguments) try {
  std::uint64_t points = 3'000'000;
  std::string file;
  bool onCuda = false;
  CLI::App app;
  app.add_option("--points", points, "Of the made survey");
  app.add_option("--file", file, "A scan to time instead");
  app.add_flag("--cuda", onCuda);
  CLI11_PARSE(app, count, arguments);

  Progress progress;
  const TemporaryFolder scratch(std::filesystem::temp_directory_path());
  const plugins::InputScan scan{
      .points = file.empty() ? plugins::NumberedPoints::hold(tests::MadeSurvey(points, 0), SIZE_MAX, progress)
                             : plugins::NumberedPoints::open(file, scratch.path(), SIZE_MAX, progress)};
  const plugins::Context context{
      cuda::Device::choose(onCuda ? cuda::DeviceChoice::Cuda : cuda::DeviceChoice::Cpu), progress,
      scratch.path()};
  const int runs = onCuda ? 6 : 2;
  double best = INFINITY;
  for (int run = 1; run <= runs; ++run) {
    plugins::Stopwatch computing;
    segment::TiledScan tiled(scan, context, computing);
    const double spacing = computing.seconds();
    const segment::Segmentation found = segmentationOf(tiled, scan, {}, context, computing);
    const double segmenting = computing.seconds();
    static_cast<void>(labelPoints(tiled, scan, found, std::vector<float>(found.segments), context));
    std::filesystem::remove(scratch.path() / "labels");
    best = std::min(best, computing.seconds());
    fmt::print("{}, {} points, {} segments: {:.1f} ms (spacing {:.1f}, labelling {:.1f})\n",
               context.device.name(), tiled.points(), found.segments, 1e3 * computing.seconds(),
               1e3 * spacing, 1e3 * (computing.seconds() - segmenting));
    if (run == runs && !onCuda) compareQuickShift(context, tiled, found, best);
  }
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
