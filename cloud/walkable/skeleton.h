#pragma once

#include "cloud/walkable/floor.h"

namespace lucerna::cloud::walkable {

/// Lines of neighbouring floor cells, as a graph with a node for each cell.
struct Skeleton {
  struct Node {
    Index cell;
    Vector position;
    double clearanceMetres;
    std::vector<Index> links;
  };
  /// The nodes from an end or a junction to the next. A loop ends with the node that it starts with.
  using Chain = std::vector<Index>;

  std::vector<Node> nodes;

  [[nodiscard]] Index size() const { return static_cast<Index>(nodes.size()); }
  [[nodiscard]] double metresBetween(Index a, Index b) const {
    return (nodes[a].position - nodes[b].position).head<2>().norm();
  }
  /// In plan.
  [[nodiscard]] double metresAlong(const Chain& chain) const;
  /// Each link is in exactly one.
  [[nodiscard]] std::vector<Chain> chains() const;
  /// Removes all of the node's links.
  void isolate(Index node);
  void unlink(Index a, Index b);
};

/// Peels the walkable cells, nearest to the border first, down to lines with the same parts and loops.
/// Every bump of the border leaves a spur.
[[nodiscard]] Skeleton thin(const Floor& floor, Progress& progress);

}  // namespace lucerna::cloud::walkable
