#pragma once

#include <span>
#include <vector>

#include "core/cell.h"
#include "core/cell_mapping.h"
#include "core/stored_box.h"
#include "cuda/on.h"
#include "cuda/pages.h"

namespace lucerna::cuda {

/// One part of a selection, ready to test the points of its scan.
struct MarkingPart {
  CellsView cells;  ///< In the device's memory.
  CellMapping mapping;
  StoredBox bounds;
  Mark mark;
};

/// Pages to mark, each with the parts that reach it.
struct MarkingJob {
  struct Task {
    Page page;
    std::uint32_t firstCandidate;
    std::uint32_t endCandidate;
  };

  std::vector<Task> tasks;
  /// Indices of parts. Where a task's overlap, the later one shows.
  std::vector<std::uint32_t> candidates;
};

/// Rewrites the marks of the job's pages in one launch (Tragust 5.5). `parts` are in the device's memory.
template <Processor Kind>
void mark(On<Kind> on, PoolView pool, const MarkingPart* parts, const MarkingJob& job);

}  // namespace lucerna::cuda
