#pragma once

#include "cloud/octree/node_writer.h"
#include "cloud/octree/partition.h"

namespace lucerna::cloud::octree {

/// Where a bin comes among all bins, in Morton order.
struct BinPlace {
  std::size_t order = 0;
  int levelSharedWithPrevious = -1;
};

/// Shares out a bin's points from the root down: each node takes one from each of its cells, and leaves the
/// rest to its children. The bin fits in `batch`, unless it is of the deepest level.
void buildSubtree(const Bin& bin, BinPlace place, const Grid& grid, std::size_t leafPoints, Batch& batch,
                  NodeWriter& writer);

}  // namespace lucerna::cloud::octree
