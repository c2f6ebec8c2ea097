#pragma once

#include <array>
#include <vector>

#include "cloud/view/placed_scan.h"

namespace lucerna::cloud {

/// What drawing needs of a node's points.
struct DrawableNode {
  std::vector<StoredPosition> positions;
  std::vector<Colour> colours;
  /// Points a square metre of surface, in each octant. Summed from the root down, it tells how far apart
  /// the drawn points really are, which a node's level does not where the scan is sparse.
  std::array<float, 8> density{};
};

[[nodiscard]] DrawableNode readDrawable(const PlacedScan& placed, NodeIndex node);

/// The cube of a node, in stored positions. Its middle divides the octants.
[[nodiscard]] Box storedCube(const Scan& scan, NodeIndex node);

}  // namespace lucerna::cloud
