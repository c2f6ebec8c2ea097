#include "cuda/painting.h"

#include <algorithm>

#include "core/error.h"
#include "cuda/dispatch.h"

namespace lucerna::cuda {
namespace {

/// Cells grow beyond a scan's step only up to this size, even if the scan then needs several cubes.
constexpr double coarsestCellMetres = 0.00025;
constexpr double maxCubesUnderBrush = 4096;

/// The cube about the middle of a scan. Its finest cells are nearly cubic, and centred on the positions
/// that the scan can store, so that each of those has a cell of its own unless the step is needlessly fine.
CellGrid firstGrid(const PaintedScan& scan) {
  const Vector metresPerUnit = scan.scanToScene.linear().colwise().norm();
  const Vector step = scan.quantisation.scale.cwiseAbs();
  const Vector stepMetres = step.cwiseProduct(metresPerUnit);
  const double toFitMetres =
      scan.bounds.sizes().cwiseProduct(metresPerUnit).maxCoeff() / (1 << (mortonLevels - 1));
  const double cellMetres = std::max(stepMetres.minCoeff(), std::min(toFitMetres, coarsestCellMetres));

  CellGrid grid;
  for (int axis = 0; axis < 3; ++axis) {
    const double size = step[axis] * std::exp2(std::round(std::log2(cellMetres / stepMetres[axis])));
    const double offset = scan.quantisation.offset[axis];
    const double cells = std::round((scan.bounds.center()[axis] - offset) / size) - (1 << (mortonLevels - 1));
    grid.cellSize[axis] = size;
    grid.origin[axis] = offset + cells * size - std::min(size, step[axis]) / 2;
  }
  return grid;
}

/// The cubes that reach `box`, among those that tile space from `grid` on.
std::vector<CellGrid> cubesReaching(const CellGrid& grid, const Box& box) {
  const Vector low = (box.min() - grid.origin).cwiseQuotient(grid.edge()).array().floor();
  const Vector counts =
      (box.max() - grid.origin).cwiseQuotient(grid.edge()).array().floor() - low.array() + 1;
  if (!(counts.prod() <= maxCubesUnderBrush)) {
    throw Error("The brush is too large for a scan of this precision. Paint with several smaller ones.");
  }
  const Eigen::Vector3i count = counts.cast<int>();
  std::vector<CellGrid> cubes;
  for (int index = 0; index < count.prod(); ++index) {
    const Eigen::Vector3i at(index % count.x(), index / count.x() % count.y(), index / count.x() / count.y());
    cubes.push_back({grid.origin + (low + at.cast<double>()).cwiseProduct(grid.edge()), grid.cellSize});
  }
  return cubes;
}

ToBrush rowsOf(const Transform& transform) {
  ToBrush rows;
  for (int row = 0; row < 3; ++row) Eigen::RowVector4d::Map(rows[row].data()) = transform.matrix().row(row);
  return rows;
}

double longestHalfDiagonal(const Eigen::Matrix3d& edges) {
  double longest = 0;
  for (const double y : {-0.5, 0.5}) {
    for (const double z : {-0.5, 0.5}) longest = std::max(longest, (edges * Vector(0.5, y, z)).norm());
  }
  return longest;
}

std::vector<Cell> paintedCells(const Device& device, std::span<const Cell> cells, const CellGrid& grid,
                               const PaintedScan& scan, const Dabs& dabs) {
  const Transform sceneToBrush = Transform(Eigen::Matrix3d(dabs.axes.transpose() / dabs.radiusMetres)) *
                                 Eigen::Translation3d(-dabs.centres[0]);
  std::vector<std::array<double, 3>> centres(dabs.centres.size());
  for (std::size_t dab = 0; dab < centres.size(); ++dab) {
    Vector::Map(centres[dab].data()) = sceneToBrush * dabs.centres[dab];
  }
  const HalfSpaces kept = dabs.kept.before(sceneToBrush.inverse());
  std::vector<std::array<double, 4>> cuts(kept.inwardPlanes.size());
  for (std::size_t cut = 0; cut < cuts.size(); ++cut)
    Eigen::RowVector4d::Map(cuts[cut].data()) = kept.inwardPlanes[cut] / -dabs.radiusMetres;
  const Transform scanToBrush = sceneToBrush * scan.scanToScene;
  const Transform cellToBrush =
      scanToBrush * Eigen::Translation3d(grid.origin) * Eigen::Scaling(grid.cellSize);
  const BrushJob job{.shape = dabs.shape,
                     .centres = centres,
                     .cuts = cuts,
                     .storedToBrush = rowsOf(scanToBrush * scan.quantisation.storedToScan()),
                     .cellToBrush = rowsOf(cellToBrush),
                     .cellHalfDiagonal = longestHalfDiagonal(cellToBrush.linear()),
                     .mapping = grid.mapping(scan.quantisation),
                     .positions = scan.positions,
                     .pages = scan.loadedPages};
  return dispatch(device, [&](auto on) {
    const Buffer<Cell> change = brushCells(on, job);
    const Buffer<Cell> before(device, cells);
    const Buffer<Cell> after =
        combine(on, {before.data(), before.size()}, dabs.operation, {change.data(), change.size()});
    return download(device, after.span());
  });
}

}  // namespace

Box Dabs::reach(const Transform& toScene) const {
  const Transform fromScene = toScene.inverse();
  const Eigen::Matrix3d edges = fromScene.linear() * axes * radiusMetres * (1 + brushTolerance);
  const Vector half =
      shape == BrushShape::Box ? Vector(edges.cwiseAbs().rowwise().sum()) : Vector(edges.rowwise().norm());
  Box box;
  for (const Vector& centre : centres)
    box.extend(fromScene * centre - half).extend(fromScene * centre + half);
  return box;
}

Selection painted(const Device& device, Selection selection, const PaintedScan& scan, const Dabs& dabs) {
  const Box reach = dabs.reach(scan.scanToScene).intersection(scan.bounds);
  if (reach.isEmpty()) return selection;

  auto& parts = selection.parts;
  const auto earlier = std::ranges::find(parts, scan.id, &SelectionPart::scan);
  for (CellGrid grid : cubesReaching(earlier != parts.end() ? earlier->grid() : firstGrid(scan), reach)) {
    const Vector middle = grid.origin + grid.edge() / 2;
    auto part = std::ranges::find_if(parts, [&](const SelectionPart& candidate) {
      const CellGrid& cube = candidate.grid();
      return candidate.scan() == scan.id && Box(cube.origin, cube.origin + cube.edge()).contains(middle);
    });
    const bool exists = part != parts.end();
    if (!exists && dabs.operation == SetOperation::Subtract) continue;
    if (exists) grid = part->grid();

    std::vector<Cell> cells =
        paintedCells(device, exists ? part->cells() : std::span<const Cell>(), grid, scan, dabs);
    if (exists) part = parts.erase(part);
    if (!cells.empty()) parts.emplace(part, scan.id, grid, std::move(cells));
  }
  return selection;
}

}  // namespace lucerna::cuda
