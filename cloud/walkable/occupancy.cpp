#include "cloud/walkable/occupancy.h"

#include <utility>

#include "cloud/parallel.h"

namespace lucerna::cloud {
namespace {

constexpr double usualCellMetres = 0.1;
/// With fewer on average, a surface has holes where its points are sparsest.
constexpr double leastPointsACell = 4;
constexpr std::uint64_t mostPoints = 12'000'000;
/// What a key has room for.
constexpr double mostCellsASide = 8 << 20;

std::uint64_t keyOf(const Eigen::Array3i& cell) {
  const auto brick = (cell / 8).cast<std::uint64_t>();
  return brick.x() << 42 | brick.y() << 21 | brick.z();
}

std::uint64_t bitOf(const Eigen::Array3i& cell) {
  return std::uint64_t{1} << (8 * (cell.y() & 7) + (cell.x() & 7));
}

/// The points of whole levels of the octree, down to that which has them `spacingMetres` apart.
void appendSample(std::vector<Vector>& points, const PlacedScan& placed, double spacingMetres,
                  std::uint64_t most, Progress& progress) {
  const Scan& scan = *placed.scan;
  std::array<std::uint64_t, 256> pointsOfLevel{};
  for (const Node& node : scan.nodes()) pointsOfLevel[node.level] += node.points;
  const double rootSpacing = scan.cube().sizes().cwiseProduct(placed.metresPerUnit()).maxCoeff() / 128;
  int deepest = 0;
  for (std::uint64_t count = pointsOfLevel[0];
       deepest < 32 && std::ldexp(rootSpacing, -deepest) > spacingMetres; ++deepest) {
    count += pointsOfLevel[deepest + 1];
    if (count > most) break;
  }

  std::vector<std::pair<NodeIndex, std::size_t>> places;
  std::size_t size = points.size();
  for (NodeIndex node = 0; node < scan.nodes().size(); ++node) {
    if (scan.nodes()[node].level <= deepest)
      places.emplace_back(node, std::exchange(size, size + scan.nodes()[node].points));
  }
  points.resize(size);
  progress.begin("Reading the scan", places.size());
  const Transform toScene = placed.storedToScene();
  const std::size_t recordSize = scan.info().layout.recordSize();
  forEachIndex(places.size(), availableThreads(), [&](std::size_t index, unsigned /*worker*/) {
    auto [node, next] = places[index];
    const std::vector<std::byte> records = scan.read(node);
    for (std::size_t at = 0; at < records.size(); at += recordSize) {
      const StoredPosition stored = positionOf(&records[at]);
      points[next++] = toScene * Vector(stored.x, stored.y, stored.z);
    }
    progress.advance();
  });
}

}  // namespace

Occupancy::Occupancy(std::span<const Vector> points, double cellMetres) {
  if (points.empty()) return;
  for (const Vector& point : points) bounds_.extend(point);
  cellMetres_ = std::max(cellMetres, bounds_.sizes().maxCoeff() / mostCellsASide);
  // A flat floor or wall at the edge then lies in the middle of its cells.
  bounds_ = Box(bounds_.min().array() - cellMetres_ / 2, bounds_.max().array() + cellMetres_ / 2);

  std::pair<std::uint64_t, Brick*> last{};
  for (const Vector& point : points) {
    const Cell cell = cellOf(point);
    if (last.second == nullptr || last.first != keyOf(cell)) last = {keyOf(cell), &bricks_[keyOf(cell)]};
    std::uint64_t& word = (*last.second)[cell.z() & 7];
    solidCells_ += (word & bitOf(cell)) == 0 ? 1 : 0;
    word |= bitOf(cell);
  }
}

Occupancy Occupancy::of(std::span<const PlacedScan> scans, Progress& progress) {
  Box all;
  for (const PlacedScan& scan : scans) {
    if (scan.visible) all.extend(scan.sceneBounds());
  }
  if (all.isEmpty() || all.sizes().isZero()) return {};
  const double finest = std::min(usualCellMetres, all.diagonal().norm() / 50);
  std::vector<Vector> points;
  for (const PlacedScan& scan : scans) {
    if (scan.visible) appendSample(points, scan, finest / 2, mostPoints / scans.size(), progress);
  }
  for (double cell = finest;; cell *= 1.4) {
    progress.advance(0);
    Occupancy grid(points, cell);
    const bool isClosed =
        static_cast<double>(points.size()) >= leastPointsACell * static_cast<double>(grid.solidCells_);
    if (isClosed || cell > all.diagonal().norm() / 40) return grid;
  }
}

bool Occupancy::isSolid(const Vector& place) const {
  if (!bounds_.contains(place)) return false;
  const Cell cell = cellOf(place);
  const Brick* brick = brickOf(cell);
  return brick != nullptr && ((*brick)[cell.z() & 7] & bitOf(cell)) != 0;
}

std::optional<double> Occupancy::firstSolid(const Vector& from, const Vector& to) const {
  std::optional<double> found;
  march(from, to, [&](double metres, bool solid) {
    if (solid) found = metres;
    return !solid;
  });
  return found;
}

int Occupancy::surfacesBetween(const Vector& from, const Vector& to) const {
  int count = 0;
  march(from, to, [&count, inside = false](double /*metres*/, bool solid) mutable {
    count += !std::exchange(inside, solid) && solid ? 1 : 0;
    return true;
  });
  return count;
}

void Occupancy::forEachSolid(const Box& box, const std::function<void(const Vector&)>& visit) const {
  if (!bounds_.intersects(box)) return;
  const Cell low = cellOf(box.min().cwiseMax(bounds_.min()));
  const Cell high = cellOf(box.max().cwiseMin(bounds_.max()));
  const Cell bricks = high / 8 - low / 8 + 1;
  for (int index = 0; index < bricks.prod(); ++index) {
    const Cell corner = 8 * (low / 8 + Cell(index % bricks.x(), index / bricks.x() % bricks.y(),
                                            index / bricks.x() / bricks.y()));
    const Brick* brick = brickOf(corner);
    for (int z = 0; brick != nullptr && z < 8; ++z) {
      for (std::uint64_t word = (*brick)[z]; word != 0; word &= word - 1) {
        const Cell cell = corner + Cell(std::countr_zero(word) & 7, std::countr_zero(word) >> 3, z);
        if ((cell >= low && cell <= high).all())
          visit(bounds_.min().array() + (cell.cast<double>() + 0.5) * cellMetres_);
      }
    }
  }
}

Occupancy::Cell Occupancy::cellOf(const Vector& place) const {
  return ((place - bounds_.min()).array() / cellMetres_).max(0).cast<int>();
}

const Occupancy::Brick* Occupancy::brickOf(const Cell& cell) const {
  const auto found = (cell >= 0).all() ? bricks_.find(keyOf(cell)) : bricks_.end();
  return found != bricks_.end() ? &found->second : nullptr;
}

// After Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing" (1987).
template <class Visit>
void Occupancy::march(const Vector& from, const Vector& to, Visit visit) const {
  if (bricks_.empty()) return;
  const Eigen::Array3d direction = (to - from).normalized();
  const Eigen::Array3d pace = (direction == 0).select(1e300, direction.inverse());
  const Eigen::Array3d toLow = (bounds_.min() - from).array() * pace;
  const Eigen::Array3d toHigh = (bounds_.max() - from).array() * pace;
  double metres = std::max(0.0, toLow.min(toHigh).maxCoeff());
  const double end = std::min((to - from).norm(), toLow.max(toHigh).minCoeff());
  if (!(metres <= end)) return;

  Cell cell = cellOf(from + direction.matrix() * metres);
  const Cell step = (pace > 0).select(Cell::Ones(), -1);
  Eigen::Array3d leaving =
      (bounds_.min().array() + (cell + step.max(0)).cast<double>() * cellMetres_ - from.array()) * pace;
  const Brick* brick = brickOf(cell);
  while (metres <= end && visit(metres, brick != nullptr && ((*brick)[cell.z() & 7] & bitOf(cell)) != 0)) {
    Eigen::Index axis = 0;
    metres = leaving.minCoeff(&axis);
    leaving[axis] += cellMetres_ * std::abs(pace[axis]);
    const int before = std::exchange(cell[axis], cell[axis] + step[axis]);
    if (before >> 3 != cell[axis] >> 3) brick = brickOf(cell);
  }
}

}  // namespace lucerna::cloud
