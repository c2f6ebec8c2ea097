#include "annotations/measurement.h"

#include <algorithm>

#include "annotations/measured_points.h"
#include "core/error.h"

namespace lucerna::annotations {

void check(const Measurement& measurement) {
  checkName(measurement.name, "A measurement's name");
  const std::size_t fewest = fewestPointsOf(measurement.measure);
  const std::size_t most = mostPointsOf(measurement.measure);
  const std::vector<Vector>& points = measurement.points;
  if (points.size() < fewest || points.size() > most ||
      !std::ranges::all_of(points, [](const Vector& point) { return (point.array().abs() < 1e15).all(); })) {
    throw Error("'{}' takes {} finite points, and has {}. Measure it again.", measurement.name,
                fewest == most ? std::to_string(most) : fmt::format("from {} to {}", fewest, most),
                points.size());
  }
}

}  // namespace lucerna::annotations
