// Times the search for nearest neighbours, both ways and with building the trees, beside nanoflann on as many
// threads. See docs/comparing-methods.md.
#include <CLI/CLI.hpp>
#include <tbb/parallel_for.h>

#include <numeric>
#include <random>

#include "cloud/build_scan.h"
#include "cloud/formats/writers.h"
#include "core/error.h"
#include "cuda/kernels/nearest.h"
#include "cuda/on_device.h"
#include "plugins/api/grid_scan.h"
#include "plugins/api/stopwatch.h"
#include "tests/bench/flann_points.h"
#include "tests/support/made_survey.h"

namespace {

using namespace lucerna;
namespace fs = std::filesystem;
using Pair = std::array<std::vector<StoredPosition>, 2>;

struct Timing {
  double seconds = INFINITY;
  double buildSeconds = 0;
  double chamfer = 0;  ///< In squared steps.
};

double meanOf(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The points are in the device's memory at the start, and so are their distances at the end.
Timing timeOurs(const cuda::Device& device, const Pair& pair) {
  const std::array<cuda::Buffer<StoredPosition>, 2> points{{{device, pair[0]}, {device, pair[1]}}};
  std::array<cuda::Buffer<float>, 2> squared;
  device.finish();
  plugins::Stopwatch building;
  plugins::Stopwatch searching;
  cuda::dispatch(device, [&](auto on) {
    std::array<cuda::PointTree, 2> trees;
    building.time([&] {
      tbb::parallel_for(0, 2, [&](int side) { trees[side] = buildTree(on, points[side].span()); });
      device.finish();
    });
    searching.time([&] {
      std::array<cuda::Way, 2> ways;
      for (const int side : {0, 1}) {
        squared[side] = {device, pair[side].size()};
        ways[side] = {trees[side].view.points, trees[1 - side].view, squared[side].data()};
      }
      measureToNearest(on, ways, cuda::fromAfar);
      device.finish();
    });
  });
  return {building.seconds() + searching.seconds(), building.seconds(),
          meanOf(download(device, squared[0].span())) + meanOf(download(device, squared[1].span()))};
}

Timing timeNanoflann(const Pair& pair) {
  const std::array points{bench::FlannPoints(pair[0], pair[0][0]), bench::FlannPoints(pair[1], pair[0][0])};
  std::array<std::vector<float>, 2> squared;
  std::array<std::unique_ptr<bench::FlannTree>, 2> trees;
  plugins::Stopwatch building;
  plugins::Stopwatch searching;
  building.time([&] { tbb::parallel_for(0, 2, [&](int side) { trees[side] = points[side].tree(); }); });
  for (const int side : {0, 1}) {
    searching.time([&] {
      squared[side].resize(pair[side].size());
      tbb::parallel_for(std::size_t{0}, pair[side].size(), [&](std::size_t index) {
        std::uint32_t found = 0;
        trees[1 - side]->knnSearch(points[side].points[index].data(), 1, &found, &squared[side][index]);
      });
    });
  }
  return {building.seconds() + searching.seconds(), building.seconds(),
          meanOf(squared[0]) + meanOf(squared[1])};
}

template <class Run>
Timing bestOf(int runs, Run run) {
  Timing best;
  for (int count = 0; count < runs; ++count) best = std::ranges::min(best, run(), {}, &Timing::seconds);
  return best;
}

Pair onGrid(const std::array<plugins::InputScan, 2>& scans) {
  const plugins::Grid grid(scans);
  Progress progress;
  Pair pair;
  for (const int side : {0, 1}) {
    const plugins::GridScan scan(scans[side], grid);
    const auto loaded = scan.load(scan.blocksIn(plugins::wholeGrid), plugins::wholeGrid, SIZE_MAX, progress);
    pair[side].assign(loaded->positions().begin(), loaded->positions().end());
  }
  return pair;
}

Pair surveyPair(std::uint64_t points, const std::string& kind) {
  Progress progress;
  std::array<plugins::InputScan, 2> scans;
  for (const int side : {0, 1})
    scans[side].points = plugins::NumberedPoints::hold(tests::MadeSurvey(points, side), SIZE_MAX, progress);
  if (kind == "apart")
    scans[1].scanToScene = Eigen::Translation3d(45, 10, 2) * Eigen::AngleAxisd(0.3, Vector::UnitZ());
  Pair pair = onGrid(scans);
  std::mt19937 random(1);
  for (std::vector<StoredPosition>& positions : pair) {
    if (kind == "shuffled") std::ranges::shuffle(positions, random);
    if (kind != "outliers") continue;
    // One point in a thousand lies anywhere within 300 times the hall's length.
    for (StoredPosition& p : positions)
      p = {p.x / 64 + (1 << 29), p.y / 64 + (1 << 29), p.z / 64 + (1 << 29)};
    const auto anywhere = [&] { return static_cast<std::int32_t>(random() >> 2); };
    for (std::size_t index = 500; index < positions.size(); index += 1000)
      positions[index] = {anywhere(), anywhere(), anywhere()};
  }
  return pair;
}

void report(const std::string& name, const Pair& pair, const cuda::Device& device, int runs, bool withPeer) {
  const Timing ours = bestOf(runs, [&] { return timeOurs(device, pair); });
  fmt::print("{:<22} {:9.2f} ms, of which building {:8.2f}", name, 1e3 * ours.seconds,
             1e3 * ours.buildSeconds);
  if (withPeer) {
    const Timing peer = bestOf(runs, [&] { return timeNanoflann(pair); });
    fmt::print("   nanoflann {:8.1f} ms, {:5.1f} times as long; answers differ by {:.0e}", 1e3 * peer.seconds,
               peer.seconds / ours.seconds, std::abs(peer.chamfer / ours.chamfer - 1));
  }
  fmt::print("\n");
}

}  // namespace

int main(int count, char** arguments) try {
  std::uint64_t points = 1'700'000;
  std::vector<std::string> kinds{"survey", "shuffled", "apart", "outliers"};
  std::vector<fs::path> files;
  std::string saveAs;
  bool onCuda = false;
  bool alone = false;
  int runs = 3;
  CLI::App app;
  app.add_option("--points", points, "Of each scan");
  app.add_option("--kinds", kinds, "Of made pairs");
  app.add_option("--files", files, "Pairs to time instead");
  app.add_option("--save", saveAs,
                 "Only write the survey, as NAME0.EXTENSION and NAME1.EXTENSION: .ply, or none for Potree");
  app.add_option("--runs", runs);
  app.add_flag("--cuda", onCuda);
  app.add_flag("--alone", alone, "Without nanoflann");
  CLI11_PARSE(app, count, arguments);

  Progress progress;
  if (!saveAs.empty()) {
    for (const int side : {0, 1}) {
      const fs::path extension = fs::path(saveAs).extension();
      const fs::path path =
          fs::path(saveAs).replace_extension().string() + std::to_string(side) + extension.string();
      const tests::MadeSurvey survey(points, side);
      extension.empty() ? cloud::buildScan(survey, path, progress).points
                        : cloud::writePly(survey, path, progress);
    }
    return 0;
  }
  const cuda::Device& device =
      cuda::Device::choose(onCuda ? cuda::DeviceChoice::Cuda : cuda::DeviceChoice::Cpu);
  fmt::print("{}, best of {}\n", device.name(), runs);
  for (std::size_t at = 0; at + 1 < files.size(); at += 2) {
    std::array<plugins::InputScan, 2> scans;
    for (const int side : {0, 1})
      scans[side].points =
          plugins::NumberedPoints::open(files[at + side], fs::temp_directory_path(), SIZE_MAX, progress);
    report(files[at].filename(), onGrid(scans), device, runs, !alone);
  }
  if (!files.empty()) return 0;
  for (const std::string& kind : kinds) report(kind, surveyPair(points, kind), device, runs, !alone);
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
