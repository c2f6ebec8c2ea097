// Measures the detection of centre lines, and times it beside importing the same points. See
// docs/graph-detection.md.
#include <CLI/CLI.hpp>

#include <chrono>

#include "cloud/demo/catacomb.h"
#include "cloud/export_points.h"
#include "cloud/import_scan.h"
#include "cloud/walkable/centre_lines.h"
#include "core/error.h"
#include "tests/support/graph_checks.h"
#include "tests/support/scratch_folder.h"

namespace {

using namespace lucerna;
using namespace lucerna::cloud;
using namespace lucerna::tests;
namespace fs = std::filesystem;

struct Settings {
  std::vector<std::uint64_t> points{300'000, 1'000'000, demo::Catacomb::defaultPoints};
  std::uint64_t seeds = 1;
  std::vector<double> degrees{0, 31};
  std::string format = "las";
  std::vector<std::string> files;
  bool yUp = false;
  int runs = 3;
};

double secondsOf(const std::function<void()>& job) {
  const auto start = std::chrono::steady_clock::now();
  job();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// `truth` is empty for a real scan.
void measure(const Settings& settings, const std::string& name, const fs::path& file,
             const LineGraph& truth) {
  const ScratchFolder scratch;
  Progress progress;
  double importSeconds = INFINITY;
  for (int run = 0; run < settings.runs; ++run) {
    fs::remove_all(scratch / "scan");
    importSeconds =
        std::min(importSeconds,
                 secondsOf([&] { importScan({file}, scratch / "scan", progress, {.yUp = settings.yUp}); }));
  }
  PlacedScan placed{.scan = std::make_shared<Scan>(scratch / "scan")};
  // In the demo, this level has points 1 cm apart.
  const std::vector<Vector> points = pointsOf(*placed.scan, 5);
  for (const double degrees : settings.degrees) {
    placed.scanToScene = Eigen::AngleAxisd(degrees * std::numbers::pi / 180, Vector::UnitZ());
    LineGraph graph;
    double seconds = INFINITY;
    for (int run = 0; run < settings.runs; ++run)
      seconds = std::min(seconds, secondsOf([&] { graph = centreLines({&placed, 1}, progress); }));
    for (Vector& point : graph.points) point = placed.scanToScene.inverse() * point;
    const auto covered = [&](double metres) {
      return truth.edges.empty() ? "-" : fmt::format("{:.1f}%", 100 * coverage(truth, graph, metres));
    };
    fmt::print("{:<20}{:>11}{:>6}{:>11}{:>7}{:>9}{:>9}{:>11}{:>9.3f}{:>11.3f}\n", name,
               placed.scan->info().points, degrees, graph.points.size(), partsOf(graph), covered(0.5),
               covered(0.25), edgesThroughWalls(graph, points), seconds, seconds / importSeconds);
  }
}

void measureDemo(const Settings& settings, std::uint64_t points, std::uint64_t seed) {
  const ScratchFolder scratch;
  Progress progress;
  const demo::Catacomb catacomb(points, seed);
  const fs::path file = scratch / ("demo." + settings.format);
  buildScan(catacomb, scratch / "scan", progress);
  exportPath(scratch / "scan", file, progress);
  fs::remove_all(scratch / "scan");
  measure(settings, fmt::format("seed {}, {}", seed, settings.format), file,
          {catacomb.plan().waypoints, catacomb.plan().edges});
}

}  // namespace

int main(int count, char** arguments) try {
  Settings settings;
  CLI::App app("Measures the detection of centre lines in demos, or in the given files.");
  app.add_option("files", settings.files, "Scans to use in place of demos");
  app.add_flag("--y-up", settings.yUp, "The files have y up");
  app.add_option("--points", settings.points, "The demos' sizes");
  app.add_option("--seeds", settings.seeds, "How many demos of each size");
  app.add_option("--format", settings.format, "What the demos are imported from: las or laz");
  app.add_option("--degrees", settings.degrees, "Angles to turn each scan by");
  app.add_option("--runs", settings.runs, "The best time of so many counts")->check(CLI::PositiveNumber);
  CLI11_PARSE(app, count, arguments);

  fmt::print("{:<20}{:>11}{:>6}{:>11}{:>7}{:>9}{:>9}{:>11}{:>9}{:>11}\n", "input", "points", "turn",
             "waypoints", "parts", "50 cm", "25 cm", "crossings", "seconds", "to import");
  for (const fs::path file : settings.files) measure(settings, file.filename(), file, {});
  if (!settings.files.empty()) return 0;
  for (const std::uint64_t points : settings.points) {
    for (std::uint64_t seed = 1; seed <= settings.seeds; ++seed) measureDemo(settings, points, seed);
  }
  return 0;
} catch (const std::exception& failure) {
  fmt::print(stderr, "{}\n", failure.what());
  return 1;
}
