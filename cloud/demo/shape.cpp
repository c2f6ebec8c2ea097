#include "cloud/demo/shape.h"

#include <cmath>

namespace lucerna::cloud::demo {
namespace {

constexpr float cellMetres = 0.125F;
constexpr int latheSides = 20;

int cellsIn(float metres) {
  return std::max(1, static_cast<int>(std::ceil(metres / cellMetres)));
}

float share(int part, int whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

/// Whether a point is in the regular polygon that has a corner at (radius, 0) and one every `step` radians.
bool inPolygon(const Flat& point, float radius, float step) {
  const float distance = point.norm();
  if (distance >= radius) return false;
  if (distance < radius * (1 - step * step / 8)) return true;
  const float angle = std::abs(std::atan2(point.y(), point.x()));
  return distance * std::cos(std::fmod(angle, step) - step / 2) < radius * std::cos(step / 2);
}

Face parallelogram(const Point& corner, const Point& across, const Point& up, Material material) {
  const int columns = cellsIn(across.norm());
  const int rows = cellsIn(up.norm());
  const auto at = [=](int column, int row) -> Point {
    return corner + across * share(column, columns) + up * share(row, rows);
  };
  return {columns, rows, at, material};
}

Extent extentOf(const VaultForm& form) {
  Extent extent;
  for (const float along : {0.0F, form.length}) {
    for (const float left : {-form.halfWidth, form.halfWidth}) {
      extent.extend(form.at(along, left, 0)).extend(form.at(along, left, form.wallHeight + form.rise));
    }
  }
  return extent;
}

Extent extentOf(const Point& foot, const std::vector<Flat>& outline) {
  Extent extent;
  for (const Flat& ring : outline) {
    for (const float side : {-ring.x(), ring.x()}) extent.extend(foot + Point(side, side, ring.y()));
  }
  return extent;
}

}  // namespace

Vault::Vault(Role role, const VaultForm& form)
    : Shape(role, extentOf(form)),
      form_(form),
      archSides_(cellsIn(pi * std::max(form.halfWidth, form.rise))) {}

bool Vault::contains(const Point& point) const {
  const Point offset = point - form_.start;
  const float along = offset.dot(form_.direction);
  const float left = offset.dot(leftOf(form_.direction));
  const float up = offset.z() - form_.slope * along;
  if (along <= 0 || along >= form_.length || std::abs(left) >= form_.halfWidth || up <= 0) return false;
  if (up < form_.wallHeight) return true;
  return form_.rise > 0 && inPolygon({left / form_.halfWidth, (up - form_.wallHeight) / form_.rise}, 1,
                                     pi * share(1, archSides_));
}

std::vector<Face> Vault::faces() const {
  const float half = form_.halfWidth;
  const Point along = form_.at(form_.length, 0, 0) - form_.start;
  const Point left = leftOf(form_.direction) * 2 * half;
  const Point wall(0, 0, form_.wallHeight);
  const Point end = raised(wall, form_.rise);
  std::vector<Face> faces{parallelogram(form_.at(0, -half, 0), left, along, form_.floor),
                          parallelogram(form_.at(0, -half, 0), along, wall, form_.material),
                          parallelogram(form_.at(form_.length, half, 0), -along, wall, form_.material),
                          parallelogram(form_.at(0, half, 0), -left, end, form_.material),
                          parallelogram(form_.at(form_.length, -half, 0), left, end, form_.farEnd)};
  if (form_.rise == 0) {
    faces.push_back(parallelogram(form_.at(0, -half, form_.wallHeight), along, left, form_.material));
    return faces;
  }
  const int columns = cellsIn(along.norm());
  const auto arch = [this, columns](int column, int row) {
    const float angle = pi * share(row, archSides_);
    return form_.at(form_.length * share(column, columns), -form_.halfWidth * std::cos(angle),
                    form_.wallHeight + form_.rise * std::sin(angle));
  };
  faces.push_back({columns, archSides_, arch, form_.material});
  return faces;
}

Lathe::Lathe(const Point& foot, const std::vector<Flat>& outline, Material material)
    : Shape(Role::Solid, extentOf(foot, outline)),
      foot_(foot),
      outline_{outline.front()},
      material_(material) {
  for (std::size_t ring = 1; ring < outline.size(); ++ring) {
    const Flat step = outline[ring] - outline[ring - 1];
    const int cells = cellsIn(step.norm());
    for (int cell = cells - 1; cell >= 0; --cell)
      outline_.emplace_back(outline[ring] - step * share(cell, cells));
  }
}

bool Lathe::contains(const Point& point) const {
  const Point offset = point - foot_;
  const auto above =
      std::ranges::upper_bound(outline_, offset.z(), {}, [](const Flat& ring) { return ring.y(); });
  if (above == outline_.begin() || above == outline_.end()) return false;
  const Flat& below = above[-1];
  const float radius = std::lerp(below.x(), above->x(), (offset.z() - below.y()) / (above->y() - below.y()));
  return inPolygon(offset.head<2>(), radius, 2 * pi / latheSides);
}

std::vector<Face> Lathe::faces() const {
  const auto at = [this](int column, int row) -> Point {
    const float angle = 2 * pi * share(column, latheSides);
    const Flat& ring = outline_[row];
    return foot_ + Point(ring.x() * std::cos(angle), ring.x() * std::sin(angle), ring.y());
  };
  return {{latheSides, static_cast<int>(outline_.size()) - 1, at, material_}};
}

}  // namespace lucerna::cloud::demo
