#include "plugins/chamfer/open_queries.h"

#include <algorithm>

#include "cuda/offset.h"

namespace lucerna::chamfer {

using cuda::squaredGap;
using plugins::GridScan;

OpenQueries::OpenQueries(const StoredBox& core, std::span<const StoredPosition> positions,
                         std::span<float> squared, std::size_t& next, std::size_t most)
    : core_(core) {
  // Nothing lies beyond the grid's own borders.
  const auto beyond = [](std::int32_t border, std::int32_t end, double way) {
    return border == end ? way * INFINITY : border + way;
  };
  const Vector low(beyond(core.min.x, 0, -1), beyond(core.min.y, 0, -1), beyond(core.min.z, 0, -1));
  const Vector high(beyond(core.max.x, StoredBox::highest, 1), beyond(core.max.y, StoredBox::highest, 1),
                    beyond(core.max.z, StoredBox::highest, 1));
  for (; next < positions.size() && positions_.size() < most; ++next) {
    const Vector at(positions[next].x, positions[next].y, positions[next].z);
    const auto toBorder = static_cast<float>((at - low).cwiseMin(high - at).minCoeff());
    if (squared[next] <= toBorder * toBorder) continue;
    positions_.push_back(positions[next]);
    squared_.push_back(&squared[next]);
  }
  groupSize_ = static_cast<std::size_t>(std::sqrt(positions_.size())) / 2 + 1;
  regroup();
}

void OpenQueries::regroup() {
  groups_.assign((positions_.size() + groupSize_ - 1) / groupSize_, {});
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    Group& group = groups_[index];
    for (std::size_t at = index * groupSize_; at < std::min((index + 1) * groupSize_, positions_.size());
         ++at) {
      group.bounds.extend(positions_[at]);
      group.squaredReach = std::max(group.squaredReach, *squared_[at]);
    }
  }
}

StoredBox OpenQueries::reach() const {
  StoredBox box;
  for (const Group& group : groups_)
    box.extend(plugins::grown(group.bounds, std::sqrt(group.squaredReach) * 1.00001));
  return box;
}

GridScan::Blocks OpenQueries::blocksByNearness(const GridScan& targets) const {
  StoredBox bounds;
  for (const Group& group : groups_) bounds.extend(group.bounds);
  GridScan::Blocks blocks = targets.blocksIn(reach());
  std::erase_if(blocks, [&](std::uint32_t block) { return core_.contains(targets.bounds(block)); });
  // Of equally near blocks an octree's upper ones come first, and they give every query a fair neighbour.
  std::ranges::sort(blocks, std::greater(), [&](std::uint32_t block) {
    return std::pair(squaredGap(bounds, targets.bounds(block)), block);
  });
  return blocks;
}

bool OpenQueries::needs(const StoredBox& block) const {
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    if (squaredGap(groups_[index].bounds, block) >= groups_[index].squaredReach) continue;
    for (std::size_t at = index * groupSize_; at < std::min((index + 1) * groupSize_, positions_.size());
         ++at) {
      if (squaredGap({positions_[at], positions_[at]}, block) < *squared_[at]) return true;
    }
  }
  return false;
}

GridScan::Blocks OpenQueries::takeNeeded(GridScan::Blocks& waiting, const GridScan& targets,
                                         std::size_t points) const {
  GridScan::Blocks needed;
  for (std::size_t taken = 0; taken < points && !waiting.empty(); waiting.pop_back()) {
    if (!needs(targets.bounds(waiting.back()))) continue;
    needed.push_back(waiting.back());
    taken += targets.count(waiting.back());
  }
  return needed;
}

void OpenQueries::lower(std::span<const float> squared) {
  for (std::size_t at = 0; at < squared.size(); ++at) *squared_[at] = std::min(*squared_[at], squared[at]);
  regroup();
}

}  // namespace lucerna::chamfer
