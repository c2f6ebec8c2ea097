#pragma once

#include <span>
#include <vector>

#include "cloud/view/placed_scan.h"
#include "cloud/view/view.h"

namespace lucerna::cloud {

struct DetailBudget {
  std::uint64_t points;
  /// Each node counts as the next multiple of this, as it does in a pool of pages.
  std::uint32_t pagePoints = 1;
};

struct ChosenNode {
  static constexpr std::uint32_t noParent = ~0U;

  std::uint32_t scan;  ///< Its index among the scans.
  NodeIndex node;
  std::uint32_t parent;  ///< Its index among the chosen nodes.
  std::uint8_t octant;   ///< Within the parent.
};

struct DetailChoice {
  std::vector<ChosenNode> nodes;  ///< Largest on screen first, and so parents before their children.
  bool limitedByBudget = false;
};

/// The nodes to draw: those in the frustum, until their points stand about a pixel apart or the budget is
/// spent. A larger budget gives the same list with more at its end.
[[nodiscard]] DetailChoice chooseNodes(std::span<const PlacedScan> scans, const View& view,
                                       DetailBudget budget);

}  // namespace lucerna::cloud
