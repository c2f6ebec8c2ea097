#include "render/walking.h"

#include "cloud/walkable/standing.h"

namespace lucerna::render {
namespace {

constexpr double bodyMetres = 0.3;
constexpr double longestDropMetres = 3;

bool isClear(PointScene& points, const Vector& eye, const Vector& step) {
  const Vector chest = eye - Vector::UnitZ() * 0.3;
  return !step.isZero(0) && !points.sweep(chest, chest + step + step.normalized() * bodyMetres, bodyMetres);
}

}  // namespace

Vector walked(PointScene& points, const Vector& eye, const Vector& step) {
  Vector moved = eye;
  for (const double radians : {0.0, 0.5, -0.5, 1.0, -1.0}) {
    const Vector attempt = Eigen::AngleAxisd(radians, Vector::UnitZ()) * step * std::cos(radians);
    if (!isClear(points, eye, attempt)) continue;
    moved += attempt;
    break;
  }
  const Vector below = moved - Vector::UnitZ() * (cloud::eyeHeightMetres + longestDropMetres);
  if (const auto height = points.sweep(moved, below, bodyMetres)) {
    // No faster than a steep stair rises, so that its treads do not jolt the view.
    moved.z() += std::clamp(cloud::eyeHeightMetres - *height, -1.5 * step.norm(), 1.5 * step.norm());
  }
  return moved;
}

}  // namespace lucerna::render
