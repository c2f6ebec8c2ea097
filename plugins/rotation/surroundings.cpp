#include "plugins/rotation/surroundings.h"

#include <tbb/parallel_sort.h>

#include "cloud/point_layout.h"

namespace lucerna::rotation {

Surroundings::Surroundings(const plugins::InputScan& scan, const Frame& frame, double radius,
                           Progress& progress) {
  const std::size_t recordSize = scan.points->info().layout.recordSize();
  const Transform storedToScene = scan.storedToScene();
  progress.begin("Reading the scan around the pivot", scan.points->blockCount());
  for (std::size_t block = 0; block < scan.points->blockCount(); ++block, progress.advance()) {
    const Box& bounds = scan.points->blocks()[block].bounds;
    if (!scan.reaches(bounds) ||
        bounds.transformed(scan.scanToScene).exteriorDistance(frame.pivot) > radius * frame.reachMetres)
      continue;
    scan.points->read(block, [&](std::span<const std::byte> records) {
      for (std::size_t at = 0; at < records.size(); at += recordSize) {
        const StoredPosition stored = cloud::positionOf(&records[at]);
        const Vector point = frame.of(storedToScene * Vector(stored.x, stored.y, stored.z));
        if (point.squaredNorm() <= radius * radius && (scan.isWhole() || scan.takesPart(stored)))
          points.push_back(pointOf(point));
      }
    });
    if (points.size() > 2 * maxPoints) thin(radius);
  }
  if (points.size() > maxPoints) thin(radius);
}

void Surroundings::thin(double radius) {
  for (cube = most(cube, static_cast<float>(radius) / 2048);; cube *= 2) {
    const auto cubeOf = [perSide = 1 / cube](Point p) {
      const auto step = [&](float along) { return static_cast<std::int64_t>(along * perSide + 4096); };
      return step(p.x) << 32 | step(p.y) << 16 | step(p.z);
    };
    tbb::parallel_sort(points, [&](Point a, Point b) {
      return std::tuple(cubeOf(a), a.x, a.y, a.z) < std::tuple(cubeOf(b), b.x, b.y, b.z);
    });
    points.erase(std::ranges::unique(points, {}, cubeOf).begin(), points.end());
    if (points.size() <= maxPoints) return;
  }
}

float Surroundings::spacing() const {
  std::vector<float> gaps(std::min<std::size_t>(points.size(), 31), farAway);
  if (gaps.size() < 2) return 0;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const Point own = points[i * points.size() / gaps.size()];
    for (const Point other : points) {
      if (const float gap = dot(other - own, other - own); gap > 0) gaps[i] = least(gaps[i], gap);
    }
  }
  std::ranges::sort(gaps);
  return std::sqrt(gaps[gaps.size() / 2]);
}

}  // namespace lucerna::rotation
