#include "plugins/api/grid.h"

#include <algorithm>

namespace lucerna::plugins {
namespace {

StoredPosition clamped(const Vector& steps) {
  const Eigen::Vector3i whole = steps.array().round().max(0).min(StoredBox::highest).cast<int>();
  return {whole.x(), whole.y(), whole.z()};
}

}  // namespace

double resolutionMetres(const InputScan& scan) {
  return scan.storedToScene().linear().colwise().norm().minCoeff();
}

Grid::Grid(std::span<const InputScan> scans) {
  Box bounds;
  for (const InputScan& scan : scans) bounds.extend(scan.points->info().bounds.transformed(scan.scanToScene));
  const InputScan& finest = *std::ranges::min_element(scans, {}, resolutionMetres);
  stepMetres_ = resolutionMetres(finest);
  // Room for what tools put beside the points.
  const double margin = bounds.sizes().maxCoeff() / 16 + 4 * stepMetres_;
  const double extent = bounds.sizes().maxCoeff() + 2 * margin;
  // Searches are fastest within 2^24 steps, and doubles must hold a step with bits to spare.
  const double largest = bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
  const double shortest = std::max(std::ldexp(extent, -28), std::ldexp(largest, -46));
  while (stepMetres_ / 2 >= shortest) stepMetres_ /= 2;
  while (extent / stepMetres_ > StoredBox::highest - 2) stepMetres_ *= 2;

  const Vector anchor = finest.storedToScene().translation();
  origin_ =
      anchor.array() + stepMetres_ * ((bounds.min().array() - margin - anchor.array()) / stepMetres_).floor();
}

Transform Grid::sceneToGrid() const {
  return Eigen::Scaling(1 / stepMetres_) * Transform(Eigen::Translation3d(-origin_));
}

StoredPosition Grid::at(const Vector& scene) const {
  return clamped((scene - origin_) / stepMetres_);
}

StoredBox Grid::around(const Box& sceneBox) const {
  return grown({at(sceneBox.min()), at(sceneBox.max())}, 1);
}

StoredBox grown(const StoredBox& box, double steps) {
  const Vector by = Vector::Constant(std::ceil(steps));
  return {clamped(Vector(box.min.x, box.min.y, box.min.z) - by),
          clamped(Vector(box.max.x, box.max.y, box.max.z) + by)};
}

}  // namespace lucerna::plugins
