#pragma once

#include <nanoflann.hpp>

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/stored_position.h"

namespace lucerna::bench {

struct FlannPoints;
using FlannTree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, FlannPoints>, FlannPoints, 3>;

/// Points as nanoflann takes them.
struct FlannPoints {
  std::vector<std::array<float, 3>> points;

  FlannPoints(std::span<const StoredPosition> positions, StoredPosition origin) {
    points.reserve(positions.size());
    for (const StoredPosition p : positions) {
      points.push_back({static_cast<float>(p.x - origin.x), static_cast<float>(p.y - origin.y),
                        static_cast<float>(p.z - origin.z)});
    }
  }

  [[nodiscard]] std::unique_ptr<FlannTree> tree() const;

  // NOLINTBEGIN(readability-identifier-naming): nanoflann's names.
  [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
  [[nodiscard]] float kdtree_get_pt(std::size_t index, std::size_t axis) const { return points[index][axis]; }
  template <class Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
  // NOLINTEND(readability-identifier-naming)
};

inline std::unique_ptr<FlannTree> FlannPoints::tree() const {
  return std::make_unique<FlannTree>(3, *this, nanoflann::KDTreeSingleIndexAdaptorParams(24));
}

}  // namespace lucerna::bench
