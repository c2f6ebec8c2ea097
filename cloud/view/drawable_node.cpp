#include "cloud/view/drawable_node.h"

#include <algorithm>
#include <bitset>

#include "core/error.h"

namespace lucerna::cloud {
namespace {

/// Takes the surface in an octant to be as large as the cells of a coarse grid that its points occupy.
std::array<float, 8> densityOf(std::span<const StoredPosition> positions, const PlacedScan& placed,
                               NodeIndex node) {
  constexpr int cellsASide = 16;
  const Scan& scan = *placed.scan;
  const Quantisation& quantisation = scan.info().quantisation;
  const Vector metresPerStep = placed.metresPerUnit().cwiseProduct(quantisation.scale);
  const Box box = scan.bounds(node).intersection(scan.info().bounds);
  const double cellMetres = std::max(box.sizes().cwiseProduct(placed.metresPerUnit()).maxCoeff() / cellsASide,
                                     metresPerStep.maxCoeff());
  const Vector corner = (box.min() - quantisation.offset).cwiseQuotient(quantisation.scale);
  const Vector cellsPerStep = metresPerStep / cellMetres;
  const Vector middle = storedCube(scan, node).center();

  std::array<std::bitset<std::size_t{cellsASide} * cellsASide * cellsASide>, 8> occupied;
  std::array<std::size_t, 8> counts{};
  for (const StoredPosition position : positions) {
    std::size_t octant = 0;
    std::size_t cell = 0;
    int axis = 0;
    for (const double value : {position.x, position.y, position.z}) {
      const double along = std::clamp((value - corner[axis]) * cellsPerStep[axis], 0.0, cellsASide - 1.0);
      octant = 2 * octant + (value >= middle[axis] ? 1 : 0);
      cell = cellsASide * cell + static_cast<int>(along);
      ++axis;
    }
    occupied[octant][cell] = true;
    ++counts[octant];
  }

  std::array<float, 8> density{};
  for (std::size_t octant = 0; octant < 8; ++octant) {
    const double area = static_cast<double>(occupied[octant].count()) * cellMetres * cellMetres;
    if (area > 0) density[octant] = static_cast<float>(static_cast<double>(counts[octant]) / area);
  }
  return density;
}

}  // namespace

DrawableNode readDrawable(const PlacedScan& placed, NodeIndex node) {
  const std::vector<std::byte> records = placed.scan->read(node);
  const std::size_t recordSize = placed.scan->info().layout.recordSize();
  DrawableNode drawable{std::vector<StoredPosition>(records.size() / recordSize),
                        placed.colouring->colours(node, records)};
  if (drawable.colours.size() != drawable.positions.size()) {
    throw Error("Cannot colour '{}': the values are those of other points. Run the analysis again.",
                placed.scan->info().name);
  }
  for (std::size_t index = 0; index < drawable.positions.size(); ++index) {
    drawable.positions[index] = positionOf(&records[index * recordSize]);
  }
  drawable.density = densityOf(drawable.positions, placed, node);
  return drawable;
}

Box storedCube(const Scan& scan, NodeIndex node) {
  const Quantisation& quantisation = scan.info().quantisation;
  const Node& at = scan.nodes()[node];
  const Vector edge = scan.cube().sizes().cwiseQuotient(quantisation.scale) * std::ldexp(1.0, -at.level);
  const Vector corner = (scan.cube().min() - quantisation.offset).cwiseQuotient(quantisation.scale) +
                        Vector(at.position.x, at.position.y, at.position.z).cwiseProduct(edge);
  return {corner, corner + edge};
}

}  // namespace lucerna::cloud
