// Committing a dab, and frames with a thousand lit regions. docs/performance.md has the method.

#include <random>
#include <thread>

#include "tests/bench/demo_scene.h"
#include "tests/support/offscreen_gl.h"

namespace lucerna::bench {
namespace {

constexpr std::size_t dabPoints = 1'800'000;
constexpr cloud::PixelSize picture{1920, 1080};

/// The radius about `centre` that holds `dabPoints` of the scan, by brute force.
double radiusOfDab(const cloud::PlacedScan& placed, const Vector& centre) {
  const cloud::Scan& scan = *placed.scan;
  for (double reach = 1; reach < 1000; reach *= 2) {
    std::vector<double> distances;
    for (cloud::NodeIndex node = 0; node < scan.nodes().size(); ++node) {
      if (scan.bounds(node).exteriorDistance(centre) > reach) continue;
      for (const StoredPosition point : readDrawable(placed, node).positions) {
        const double distance = (scan.info().quantisation.toScan(point) - centre).norm();
        if (distance <= reach) distances.push_back(distance);
      }
    }
    if (distances.size() <= dabPoints) continue;
    std::ranges::nth_element(distances, distances.begin() + dabPoints);
    return distances[dabPoints];
  }
  throw Error("The demo has too few points. Make it with --points 100000000.");
}

double sortMilliseconds() {
  std::mt19937_64 random(1);
  std::vector<double> times;
  for (std::vector<std::uint64_t> keys(dabPoints); times.size() < 5;) {
    std::ranges::generate(keys, std::ref(random));
    times.push_back(milliseconds([&] { std::sort(keys.begin(), keys.end()); }));
  }
  return median(times);
}

void timeDab(const DemoScene& demo, render::PointScene& points, const char* place, const Vector& centre) {
  const double radius = radiusOfDab(demo.scan(), centre);
  // A plan so fine that every point under the brush is loaded.
  const cloud::Camera camera = cloud::Camera{.eye = centre - Vector::UnitY() * 2 * radius,
                                             .focusMetres = 2 * radius,
                                             .lens = cloud::Lens::Orthographic}
                                   .turnedTo(cloud::StandardView::Top);
  const cloud::View view(camera, {1'000'000, 1'000'000}, points.bounds());
  if (points.updateFully(view, UINT64_MAX).limitedByBudget)
    throw Error("The dab's points do not fit the pool.");

  const cuda::Dabs dab{.radiusMetres = radius, .centres = {centre}};
  const Selection earlier =
      points.painted({}, {.radiusMetres = radius, .centres = {centre + Vector::UnitX() * radius / 2}});
  const double commit = medianMilliseconds(21, [&] { std::ignore = points.painted(earlier, dab); });
  const AnnotationId id = AnnotationId::random();
  const double withMarks = medianMilliseconds(21, [&] {
    points.highlights().remove(id);
    points.highlights().set(id, {points.painted(earlier, dab)}, dab.reach(Transform::Identity()));
    points.update(view, UINT64_MAX);
    points.pool().device().finish();
  });
  const double sort = sortMilliseconds();
  const std::size_t cells = points.painted({}, dab).cellCount();
  fmt::print("Dab {}, radius {:.2f} m, {} points\n", place, radius, dabPoints);
  fmt::print(
      "  commit into a region  {:.2f} ms = {:.3f} x std::sort ({:.0f} ms)   targets: 5 ms on an H100, 0.5 x "
      "on 2 cores\n",
      commit, commit / sort, sort);
  fmt::print("  with marking it all   {:.2f} ms = {:.3f} x\n", withMarks, withMarks / sort);
  fmt::print("  cells                 {} = {:.2f}% of the points   target: 2%\n", cells,
             100.0 * static_cast<double>(cells) / dabPoints);
}

/// A thousand dabs half a metre wide, on the walls along the cameras' path.
std::vector<render::Highlight> regionsAlong(const DemoScene& demo, const std::vector<cloud::Camera>& path,
                                            const cuda::Device& device) {
  render::PointScene points(device, std::size_t{1} << 30, render::deviceStorage(device));
  points.setScans({demo.scan()});
  std::mt19937 random(1);
  std::uniform_real_distribution<double> unit;
  std::vector<render::Highlight> regions;
  for (std::size_t stop = 0; regions.size() < 1000; ++stop) {
    points.updateFully({path[stop % path.size()], picture, points.bounds()}, 3'000'000);
    for (int dab = 0; dab < 5 && regions.size() < 1000; ++dab) {
      const auto picked = points.pick({unit(random) * picture.width, unit(random) * picture.height}, {});
      if (picked)
        regions.push_back(
            {points.painted({}, {.radiusMetres = 0.25, .centres = {picked->position}}), {255, 176, 46}});
    }
  }
  return regions;
}

/// The mean time of a frame that starts from an empty pool. Every frame waits for its nodes, so that all runs
/// draw the same; the waiting is not counted, but uploading and marking are.
double meanFrame(const DemoScene& demo, const std::vector<cloud::Camera>& path,
                 std::span<const render::Highlight> regions, cuda::DeviceChoice device,
                 const tests::OffscreenGl& gl) {
  render::SceneView scene({device}, nullptr);
  render::PointScene& points = scene.points();
  points.setScans({demo.scan()});
  for (const render::Highlight& region : regions) points.highlights().set(AnnotationId::random(), region);
  const std::uint64_t budget = device == cuda::DeviceChoice::Cuda ? 20'000'000 : 3'000'000;
  double total = 0;
  for (const cloud::Camera& camera : path) {
    const cloud::View view(camera, picture, points.bounds());
    do {
      total += milliseconds([&] { points.update(view, budget); });
      if (!points.frame().complete) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    } while (!points.frame().complete);
    total += milliseconds([&] { scene.draw({}, gl.framebuffer()); });
  }
  return total / static_cast<double>(path.size());
}

void run(const std::filesystem::path& project, cuda::DeviceChoice choice) {
  const DemoScene demo(project);
  const cuda::Device& device = cuda::Device::choose(choice);
  const tests::OffscreenGl gl(picture);
  {
    render::SceneView scene({choice}, nullptr);
    scene.points().setScans({demo.scan()});
    fmt::print("{}, {}, demo of {} points\n", device.name(),
               scene.usesInterop() ? "mapped VBOs" : "no interop", demo.scan().scan->info().points);
    timeDab(demo, scene.points(), "on a fresco", demo.plan.frescoes.front().centre);
    timeDab(demo, scene.points(), "in a gallery", demo.plan.waypoints[demo.plan.waypoints.size() / 3]);
  }

  std::vector<cloud::Camera> path = demo.path();
  path.resize(std::min<std::size_t>(path.size(), 100));
  const std::vector<render::Highlight> regions = regionsAlong(demo, path, device);
  std::vector<double> without;
  std::vector<double> with;
  for (int round = 0; round < 3; ++round) {
    without.push_back(meanFrame(demo, path, {}, choice, gl));
    with.push_back(meanFrame(demo, path, regions, choice, gl));
  }
  fmt::print(
      "Mean frame at 1080p over {} cameras: {:.2f} ms with no regions, {:.2f} ms with {} = {:.3f} x   "
      "target: 1.1 x\n",
      path.size(), median(without), median(with), regions.size(), median(with) / median(without));
}

}  // namespace
}  // namespace lucerna::bench

int main(int argc, char** argv) {
  return lucerna::bench::runBenchmark(std::span(argv, argc), lucerna::bench::run);
}
