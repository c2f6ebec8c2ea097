// Signs and routes on a large graph, and a kiosk's memory over many tours. docs/performance.md has the
// method.

#include <malloc.h>

#include <QPushButton>
#include <fstream>
#include <random>

#include "annotations/guidance/graph_edits.h"
#include "app/gui/visitor/visitor_window.h"
#include "tests/bench/window_timing.h"

namespace lucerna::bench {
namespace {

using annotations::Network;

double heapMegabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

double residentMegabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(::sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// A square maze of corridors 3 m apart, of which a fifth are blocked, with as many annotations as waypoints.
void timeWays(std::size_t side) {
  std::mt19937 random(1);
  std::uniform_real_distribution<double> unit;
  LineGraph maze;
  std::vector<app::Guidance::Target> targets;
  std::vector<Vector> floor;
  for (std::size_t node = 0; node < side * side; ++node) {
    const Vector at = Eigen::Vector3<std::size_t>(node % side, node / side, 0).cast<double>() * 3;
    maze.points.emplace_back(at + Vector(unit(random), unit(random), 0));
    targets.push_back({AnnotationId::random(), at + Vector(3 * unit(random), 3 * unit(random), 0),
                       annotations::Priority(1 + node % 3)});
    floor.push_back(targets.back().position);
    if (node % side > 0 && unit(random) < 0.8) maze.edges.emplace_back(node - 1, node);
    if (node >= side && unit(random) < 0.8) maze.edges.emplace_back(node - side, node);
  }
  const std::vector<annotations::Waypoint> waypoints = annotations::waypointsOf(maze);
  const auto space = std::make_shared<cloud::Occupancy>(floor, 0.1);

  const double before = heapMegabytes();
  std::shared_ptr<Network> network;
  const double building = milliseconds([&] { network = std::make_shared<Network>(waypoints, World()); });
  std::optional<app::Guidance> guidance;
  const double linking = milliseconds([&] { guidance.emplace(network, space, targets); });
  const double megabytes = heapMegabytes() - before;

  const auto middle = static_cast<Network::Node>(side * side / 2 + side / 2);
  const auto corner = static_cast<Network::Node>(2 * side + 2);
  const cloud::Camera here{guidance->eyeAt(middle)};
  const cloud::Camera there{guidance->eyeAt(corner)};
  const double pass = medianMilliseconds(51, [&] { std::ignore = network->pathsFrom(middle); });
  const double signs = medianMilliseconds(51, [&] { std::ignore = guidance->signsAt(middle, 6); });
  const double route = medianMilliseconds(51, [&] { std::ignore = network->pathsFrom(middle).to(corner); });
  const double walk = medianMilliseconds(51, [&] { std::ignore = guidance->journey(here, there).value(); });
  fmt::print(
      "{} waypoints and annotations: Dijkstra {:.2f} ms; signs {:.2f} x, a route {:.2f} x, a smooth walk "
      "{:.2f} x; "
      "after an edit, the graph {:.1f} x and its links, on a worker, {:.0f} x; {:.1f} MB\n",
      side * side, pass, signs / pass, route / pass, walk / pass, building / pass, linking / pass, megabytes);
}

/// The demo's first tour, over and over, with a frame at each stop and one between.
void watchMemory(const std::filesystem::path& project, cuda::DeviceChoice choice) {
  const Application application;
  app::gui::VisitorWindow kiosk({choice}, {});
  kiosk.resize(1024, 600);
  kiosk.open({project});
  kiosk.show();
  kiosk.guide().walker().pace = 1000;
  for (int loop = 0; loop <= 200; ++loop) {
    processUntil([&] { return kiosk.workspace().jobs->isIdle() && kiosk.guide().isIdle(); });
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (kiosk.workspace().document.notes().tours.all().empty()) throw Error("The project has no tour.");
    if (loop > 0 && loop % 40 == 0)
      fmt::print("After {} tours: heap {:.1f} MB, resident {:.1f} MB\n", loop, heapMegabytes(),
                 residentMegabytes());
    kiosk.findChild<QPushButton*>("card")->click();
    processUntil([&] { return kiosk.player().state() == app::gui::TourPlayer::State::Off; });
  }
}

void run(const std::filesystem::path& project, cuda::DeviceChoice choice) {
  for (const std::size_t side : {32, 100, 316}) timeWays(side);
  watchMemory(project, choice);
}

}  // namespace
}  // namespace lucerna::bench

int main(int argc, char** argv) {
  return lucerna::bench::runBenchmark(std::span(argv, argc), lucerna::bench::run);
}
