#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/stored_position.h"

namespace lucerna::cuda {

/// Loaded points lie in a pool of equal pages. So memory never fragments, and every kernel gets even work.
inline constexpr std::uint32_t pageSize = 512;

/// Points of one node that lie side by side in the pool. The rest of the page may be read, but means nothing.
struct alignas(8) Page {
  std::uint32_t first;  ///< The index of its first point: a multiple of `pageSize`.
  std::uint32_t count;
};

/// The same points in fewer, longer runs, for copying and for OpenGL. Not for kernels.
[[nodiscard]] inline std::vector<Page> joined(std::span<const Page> pages) {
  std::vector<Page> runs;
  for (const Page page : pages) {
    if (runs.empty() || runs.back().first + runs.back().count != page.first) runs.push_back({page.first, 0});
    runs.back().count += page.count;
  }
  return runs;
}

/// Which selection lights a point up, as an index into a table of tints.
using Mark = std::uint32_t;
inline constexpr Mark noMark = 0;

/// The pool's arrays, in a device's memory and with an entry for each point.
struct PoolView {
  StoredPosition* positions;
  std::uint32_t* colours;  ///< The bits of a Colour.
  Mark* marks;
};

}  // namespace lucerna::cuda
