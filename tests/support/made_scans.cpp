#include "tests/support/made_scans.h"

#include <algorithm>

#include "tests/support/listed_points.h"

namespace lucerna::tests {

std::vector<Vector> squareOfPoints(const Vector& corner, const Vector& step, int side) {
  std::vector<Vector> points;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) points.emplace_back(corner + step.cwiseProduct(Vector(x, y, 0)));
  }
  return points;
}

std::filesystem::path makeScan(const std::filesystem::path& folder, const std::vector<Vector>& points,
                               const Vector& step, const std::string& crs,
                               const std::function<Colour(const Vector&)>& colourOf) {
  std::vector<Colour> colours;
  if (colourOf) std::ranges::transform(points, std::back_inserter(colours), colourOf);
  ListedPoints source(points, {.scale = step / 100, .offset = points.front()}, colours);
  source.claims().name = folder.filename();
  source.claims().crs = crs;
  std::ignore = source.build(folder);
  return folder;
}

}  // namespace lucerna::tests
