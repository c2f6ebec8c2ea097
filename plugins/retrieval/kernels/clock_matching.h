#pragma once

#include "cuda/on.h"
#include "plugins/retrieval/descriptor.h"

namespace lucerna::retrieval {

/// Four bins of a library's view. A view has one group at least, and bins past its last have a count of 0.
struct alignas(4) BinGroup {
  static constexpr int size = 4;
  /// Added to the first row of a view's last group.
  static constexpr std::uint16_t endsView = 1;

  std::uint16_t rows[size];  ///< Each word, times the size of a ByPose.
  std::uint8_t counts[size];
};

/// A library in a device's memory: view 0 of all shapes, then view 1, and so on.
struct LibraryView {
  std::size_t shapes;
  const BinGroup* groups;
  const std::uint32_t* starts;  ///< For each view of each shape its first group, and then the end.
  const std::uint8_t* totals;   ///< For each view of each shape, the sum of its counts.
};

/// A number for each pose of the query, padded to the lanes of a pack.
struct alignas(32) ByPose {
  std::uint8_t each[32];
};

/// A query in a device's memory. For each view of a library's shape, it holds the views that meet it.
struct QueryView {
  const ByPose* counts;  ///< `mostWords` for each view.
  const ByPose* totals;  ///< One for each view.
};

/// Equations 3.1 and 3.2 of Benjelloun, Dadi and Daoudi (2018), for all shapes in one launch. The paper has a
/// thread, and a stored result, for each bin in each pose. Here a lane is a pose, so a bin is read once and
/// meets all 24 in one instruction, and nothing but the distances is stored.
template <cuda::Processor Kind>
void matchClocks(cuda::On<Kind> on, QueryView query, LibraryView library, float* distances);

}  // namespace lucerna::retrieval
