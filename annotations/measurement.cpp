#include "annotations/measurement.h"

#include <algorithm>

#include "core/error.h"

namespace lucerna::annotations {

void check(const Measurement& measurement) {
  checkName(measurement.name, "A measurement's name");
  constexpr std::array<std::pair<std::size_t, std::size_t>, 5> counts{
      {{1, 1}, {2, maxMeasuredPoints}, {2, 2}, {3, 3}, {3, maxMeasuredPoints}}};
  const auto [fewest, most] = counts.at(static_cast<std::size_t>(measurement.measure));
  const std::vector<Vector>& points = measurement.points;
  if (points.size() < fewest || points.size() > most ||
      !std::ranges::all_of(points, [](const Vector& point) { return point.allFinite(); })) {
    throw Error("'{}' takes {} finite points, and has {}. Measure it again.", measurement.name,
                fewest == most ? std::to_string(most) : fmt::format("from {} to {}", fewest, most),
                points.size());
  }
}

}  // namespace lucerna::annotations
