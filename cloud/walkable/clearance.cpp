#include "cloud/walkable/clearance.h"

#include <algorithm>

namespace lucerna::cloud::walkable {
namespace {

constexpr double leastClearanceMetres = 0.27;
constexpr int straightCost = Floor::clearancePerColumn;
constexpr int diagonalCost = 7;
constexpr int farthest = std::numeric_limits<std::uint16_t>::max();

/// The side of a stair counts too: there, two ways round a corner end at different heights.
bool isOnBorder(const Floor& floor, Index cell) {
  const std::array<Index, sides>& beside = floor.cells[cell].beside;
  if (!std::ranges::all_of(beside, [&](Index other) { return floor.isWalkable(other); })) return true;
  for (int side = 0; side < sides; ++side) {
    const Index corner = floor.diagonal(cell, side);
    if (corner == none || corner != floor.cells[beside[leftOf(side)]].beside[side]) return true;
  }
  return false;
}

}  // namespace

// A chamfer distance, by Dijkstra's algorithm with a ring of buckets.
void keepClearOfBorders(Floor& floor, Progress& progress) {
  progress.begin("Measuring the floor", floor.size());
  std::array<std::vector<Index>, diagonalCost + 1> ring;
  std::size_t waiting = 0;
  const auto reach = [&](Index cell, int clearance) {
    if (!floor.isWalkable(cell) || floor.cells[cell].clearance <= clearance) return;
    floor.cells[cell].clearance = static_cast<std::uint16_t>(clearance);

    ring[clearance % ring.size()].push_back(cell);
    ++waiting;
  };
  for (Index cell = 0; cell < floor.size(); ++cell) {
    if (!floor.cells[cell].walkable) continue;
    floor.cells[cell].clearance = farthest;
    if (isOnBorder(floor, cell)) reach(cell, straightCost);
  }
  for (int clearance = straightCost; waiting > 0; ++clearance) {
    std::vector<Index>& bucket = ring[clearance % ring.size()];
    for (const Index cell : bucket) {
      const FloorCell& from = floor.cells[cell];
      if (from.clearance != clearance) continue;
      for (int side = 0; side < sides; ++side) {
        if (!floor.isWalkable(from.beside[side])) continue;
        reach(from.beside[side], clearance + straightCost);
        reach(floor.diagonal(cell, side), clearance + diagonalCost);
      }
    }
    progress.advance(bucket.size());
    waiting -= bucket.size();
    bucket.clear();
  }
  for (Index cell = 0; cell < floor.size(); ++cell) {
    floor.cells[cell].walkable =
        floor.cells[cell].clearance > straightCost && floor.clearanceMetres(cell) >= leastClearanceMetres;
  }
}

}  // namespace lucerna::cloud::walkable
