#pragma once

#include "plugins/api/grid_scan.h"

namespace lucerna::chamfer {

/// Points of a tile that are nearer to its border than to any neighbour found so far. They tell which blocks
/// of the other scan have to be read.
class OpenQueries {
public:
  /// Looks from `next` on until it has `most`, and moves `next` past them. `squared` are their distances so
  /// far.
  OpenQueries(const StoredBox& core, std::span<const StoredPosition> positions, std::span<float> squared,
              std::size_t& next, std::size_t most);

  [[nodiscard]] std::span<const StoredPosition> positions() const { return positions_; }
  /// No point outside it is nearer to any query than what that has.
  [[nodiscard]] StoredBox reach() const;
  /// Those that may matter, with the nearest last.
  [[nodiscard]] plugins::GridScan::Blocks blocksByNearness(const plugins::GridScan& targets) const;
  /// Removes blocks from the end, and returns those that could still lower a distance, until they have
  /// `points`.
  [[nodiscard]] plugins::GridScan::Blocks takeNeeded(plugins::GridScan::Blocks& waiting,
                                                     const plugins::GridScan& targets,
                                                     std::size_t points) const;
  /// Takes a squared distance for each query, where that is less.
  void lower(std::span<const float> squared);

private:
  /// Queries that follow one another, and so mostly lie together.
  struct Group {
    StoredBox bounds;
    float squaredReach = 0;
  };

  void regroup();
  [[nodiscard]] bool needs(const StoredBox& block) const;

  StoredBox core_;
  std::vector<StoredPosition> positions_;
  std::vector<float*> squared_;
  std::size_t groupSize_;
  std::vector<Group> groups_;
};

}  // namespace lucerna::chamfer
