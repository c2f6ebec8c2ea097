#include "cloud/octree/grid.h"

#include "cloud/crs.h"

namespace lucerna::cloud::octree {

Grid::Grid(const Box& bounds, const ScanInfo& info) {
  const Quantisation& quantisation = info.quantisation;
  const Units units = unitsAt(info.crs, bounds.center());
  const Vector weights = units.angular ? units.metresPerUnit : Vector::Ones();
  const double reach = (bounds.sizes() + 2 * quantisation.scale).cwiseProduct(weights).maxCoeff();
  const Vector edge = reach * (1 + 1.0 / 512) * weights.cwiseInverse();
  const Vector corner = bounds.min() - quantisation.scale - edge / 1024;
  cube_ = Box(corner, corner + edge);

  const Vector cellsPerUnit = std::ldexp(1.0, gridLevels) * edge.cwiseInverse();
  cellsPerStep_ = cellsPerUnit.cwiseProduct(quantisation.scale);
  cellAtZero_ = cellsPerUnit.cwiseProduct(quantisation.offset - corner);
  while (deepestLevel_ < gridLevels - sampleLevels &&
         std::ldexp(1.0, gridLevels - deepestLevel_) > cellsPerStep_.minCoeff()) {
    ++deepestLevel_;
  }
}

bool Grid::suits(const Box& bounds, const ScanInfo& info) const {
  return cube_.contains(bounds) &&
         (cube_.sizes().array() <= 2 * Grid(bounds, info).cube_.sizes().array()).all();
}

}  // namespace lucerna::cloud::octree
