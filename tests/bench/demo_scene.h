#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <span>

#include "app/site.h"
#include "cloud/demo/catacomb.h"
#include "cloud/view/camera.h"
#include "core/error.h"
#include "cuda/device.h"

namespace lucerna::bench {

/// The scan of a project that `lucerna demo` made with its default seed, and the catacomb's plan.
struct DemoScene {
  explicit DemoScene(const std::filesystem::path& project)
      : site(app::Site::ofScan(project / "scans/Catacomb")) {}

  [[nodiscard]] const cloud::PlacedScan& scan() const { return site.scans.front().placed; }

  /// A camera at eye height for each edge of the centre lines, which follow one another along the galleries.
  [[nodiscard]] std::vector<cloud::Camera> path() const {
    std::vector<cloud::Camera> cameras;
    for (const auto& [from, to] : plan.edges) {
      const Vector rise(0, 0, 1.5);
      cameras.push_back(
          cloud::Camera{.eye = plan.waypoints[from] + rise}.lookingAt(plan.waypoints[to] + rise));
    }
    return cameras;
  }

  app::Site site;
  cloud::demo::Plan plan = cloud::demo::Catacomb(cloud::demo::Catacomb::minPoints).plan();
};

template <class Work>
[[nodiscard]] double milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

[[nodiscard]] inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// After one run to warm up.
template <class Work>
[[nodiscard]] double medianMilliseconds(int runs, Work work) {
  work();
  std::vector<double> times(runs);
  std::ranges::generate(times, [&] { return milliseconds(work); });
  return median(times);
}

/// Calls `run(project, device choice)` with the two arguments that these benchmarks take.
template <class Run>
int runBenchmark(std::span<char*> arguments, Run run) {
  try {
    if (arguments.size() != 3) throw Error("Usage: {} DEMO_PROJECT cpu|cuda", arguments[0]);
    run(arguments[1],
        std::string_view(arguments[2]) == "cuda" ? cuda::DeviceChoice::Cuda : cuda::DeviceChoice::Cpu);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace lucerna::bench
