#pragma once

#include "plugins/api/input_scan.h"
#include "plugins/rotation/hierarchy.h"

namespace lucerna::rotation {

/// The points of a scan around the pivot, in the frame's units.
struct Surroundings {
  static constexpr std::size_t maxPoints = 2'000'000;

  /// Reads only the blocks that reach within `radius`, one at a time.
  Surroundings(const plugins::InputScan& scan, const Frame& frame, double radius, Progress& progress);

  /// The median distance from a point to its neighbour, or 0 without any.
  [[nodiscard]] float spacing() const;

  std::vector<Point> points;
  /// If there were more than `maxPoints`, one is left in each cube of this side. Otherwise 0.
  float cube = 0;

private:
  void thin(double radius);
};

}  // namespace lucerna::rotation
