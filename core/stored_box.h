#pragma once

#include <algorithm>
#include <limits>

#include "core/portable.h"
#include "core/stored_position.h"

namespace lucerna {

/// A box of stored positions, both corners included. It starts empty.
struct StoredBox {
  static constexpr std::int32_t highest = std::numeric_limits<std::int32_t>::max();
  static constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();

  StoredPosition min{highest, highest, highest};
  StoredPosition max{lowest, lowest, lowest};

  void extend(StoredPosition p) {
    min = {std::min(min.x, p.x), std::min(min.y, p.y), std::min(min.z, p.z)};
    max = {std::max(max.x, p.x), std::max(max.y, p.y), std::max(max.z, p.z)};
  }
  void extend(const StoredBox& other) {
    if (other.isEmpty()) return;
    extend(other.min);
    extend(other.max);
  }
  [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
  [[nodiscard]] LUCERNA_PORTABLE bool contains(StoredPosition p) const { return intersects({p, p}); }
  [[nodiscard]] bool contains(const StoredBox& other) const {
    return contains(other.min) && contains(other.max);
  }
  [[nodiscard]] LUCERNA_PORTABLE bool intersects(const StoredBox& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
           min.z <= other.max.z && other.min.z <= max.z;
  }

  friend bool operator==(const StoredBox&, const StoredBox&) = default;
};

}  // namespace lucerna
