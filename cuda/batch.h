#pragma once

#include "cuda/executor.h"
#include "cuda/pages.h"

namespace lucerna::cuda {

/// The points of a page that one call of a kernel takes. A kernel over n pages runs n * perPage calls.
template <int Lanes>
struct BatchOf {
  static constexpr std::size_t perPage = pageSize / Lanes;

  struct alignas(16) Positions {
    StoredPosition lane[Lanes];
  };

  std::uint32_t first;  ///< In the pool.
  int count;            ///< The lanes below it hold points. May be negative, or more than `Lanes`.

  LUCERNA_PORTABLE BatchOf(Page page, std::size_t call)
      : first(page.first + static_cast<std::uint32_t>(call % perPage) * Lanes),
        count(static_cast<int>(page.first + page.count - first)) {}

  [[nodiscard]] LUCERNA_PORTABLE const Positions& positions(const StoredPosition* pool) const {
    return *reinterpret_cast<const Positions*>(pool + first);
  }
};

using Batch = BatchOf<lanes>;

}  // namespace lucerna::cuda
