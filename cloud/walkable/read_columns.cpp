#include "cloud/walkable/read_columns.h"

#include <atomic>
#include <mutex>
#include <numbers>
#include <optional>

#include "cloud/parallel.h"

namespace lucerna::cloud::walkable {
namespace {

constexpr double finestMetres = 0.1;
constexpr double widestMetres = 1000;
constexpr std::uint64_t mostPoints = 40'000'000;
constexpr std::size_t mostBricks = 24'000;
constexpr double samplesAcrossNode = 128;

struct PlacedNode {
  const PlacedScan* placed;
  NodeIndex node;
};

struct UpperLevels {
  std::vector<PlacedNode> nodes;
  std::uint64_t points = 0;
};

/// The nodes that it takes to sample the scans `spacingMetres` apart.
UpperLevels upperLevels(std::span<const PlacedScan> scans, double spacingMetres) {
  UpperLevels levels;
  for (const PlacedScan& placed : scans) {
    if (!placed.visible || !placed.scan || placed.scan->nodes().empty()) continue;
    const double rootMetres = placed.scan->cube().sizes().cwiseProduct(placed.metresPerUnit()).maxCoeff();
    for (std::vector<NodeIndex> pending{rootNode}; !pending.empty();) {
      const Node& node = placed.scan->nodes()[pending.back()];
      if (node.points > 0) levels.nodes.push_back({&placed, pending.back()});
      levels.points += node.points;
      pending.pop_back();
      if (std::ldexp(rootMetres / samplesAcrossNode, -node.level) <= spacingMetres) continue;
      for (int octant = 0; octant < 8; ++octant) {
        if (node.hasChild(octant)) pending.push_back(node.child(octant));
      }
    }
  }
  return levels;
}

/// The column and layer of each of the node's points, but for those too far out to number.
std::vector<Eigen::Array3i> voxelsOf(const PlacedNode& node, double widthMetres) {
  // Adding this before truncating rounds to the nearest, at either sign.
  constexpr int reach = 1 << 29;
  const Transform toGrid =
      Eigen::Translation3d(Vector::Constant(reach + 0.5)) *
      Eigen::Scaling(Vector(widthMetres, widthMetres, Columns::layerMetres).cwiseInverse().eval()) *
      node.placed->storedToScene();
  const std::vector<std::byte> records = node.placed->scan->read(node.node);
  const std::size_t recordSize = node.placed->scan->info().layout.recordSize();
  std::vector<Eigen::Array3i> voxels;
  voxels.reserve(records.size() / recordSize);
  for (std::size_t offset = 0; offset < records.size(); offset += recordSize) {
    const StoredPosition stored = positionOf(&records[offset]);
    const auto along = [&](int axis) {
      return toGrid(axis, 0) * stored.x + toGrid(axis, 1) * stored.y + toGrid(axis, 2) * stored.z +
             toGrid(axis, 3);
    };
    const double x = along(0);
    const double y = along(1);
    const double z = along(2);
    if (std::min({x, y, z}) > 0 && std::max({x, y, z}) < 2.0 * reach)
      voxels.emplace_back(static_cast<int>(x) - reach, static_cast<int>(y) - reach,
                          static_cast<int>(z) - reach);
  }
  return voxels;
}

/// False if there is no room for them.
bool insert(std::span<const Eigen::Array3i> voxels, Columns::Bricks& bricks) {
  constexpr int tileBits = std::countr_zero(unsigned{Columns::tileSide});
  constexpr int layerBits = std::countr_zero(unsigned{Columns::brickLayers});
  Columns::Brick* brick = nullptr;
  std::array<int, 3> key{};
  for (const Eigen::Array3i& voxel : voxels) {
    const int x = voxel.x() >> tileBits;
    const int y = voxel.y() >> tileBits;
    const int z = voxel.z() >> layerBits;
    if (brick == nullptr || x != key[0] || y != key[1] || z != key[2]) {
      key = {x, y, z};
      brick = &bricks[key];
      if (bricks.size() > mostBricks) return false;
    }
    const int column =
        (voxel.y() - y * Columns::tileSide) * Columns::tileSide + voxel.x() - x * Columns::tileSide;
    (*brick)[column] |= std::uint64_t{1} << (voxel.z() - z * Columns::brickLayers);
  }
  return true;
}

/// Narrow columns are worth some gaps, since they show doors. Where points are too sparse for that anyway, a
/// fuller floor gives plainer lines; but trees never get full.
double leastFullness(double widthMetres, bool isSparse) {
  if (widthMetres > 5) return 0;
  return isSparse && widthMetres > 0.3 && widthMetres < 2 ? 0.65 : 0.45;
}

/// Nothing if that takes too many points or too much memory.
std::optional<Columns> readAt(const UpperLevels& levels, double widthMetres, Progress& progress) {
  if (levels.points > mostPoints) return {};
  progress.begin("Reading points", levels.nodes.size());
  Columns::Bricks bricks;
  std::mutex mutex;
  std::atomic<bool> fits = true;
  forEachIndex(levels.nodes.size(), availableThreads(), [&](std::size_t index, unsigned) {
    progress.advance();
    if (!fits) return;
    const std::vector<Eigen::Array3i> voxels = voxelsOf(levels.nodes[index], widthMetres);
    const std::scoped_lock lock(mutex);
    if (!insert(voxels, bricks)) fits = false;
  });
  if (!fits) return {};
  return Columns(std::move(bricks), widthMetres);
}

}  // namespace

Columns readColumns(std::span<const PlacedScan> scans, Progress& progress) {
  double widthMetres = finestMetres;
  bool isSparse = false;
  while (widthMetres < widestMetres) {
    const UpperLevels levels = upperLevels(scans, widthMetres);
    std::optional<Columns> columns = readAt(levels, widthMetres, progress);
    const double fullness = columns ? columns->fullness() : 0;
    if (columns && fullness >= leastFullness(widthMetres, isSparse)) return std::move(*columns);
    const bool isFarTooSparse =
        columns ? fullness < 0.3 : levels.points < mostBricks * Columns::tileColumns / 4;
    isSparse = isSparse || columns || isFarTooSparse;
    widthMetres *= isFarTooSparse && widthMetres < 1 ? 2 : std::numbers::sqrt2;
  }
  return {{}, widthMetres};
}

}  // namespace lucerna::cloud::walkable
