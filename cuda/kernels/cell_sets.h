#pragma once

#include "core/cell.h"
#include "cuda/buffer.h"
#include "cuda/on.h"

namespace lucerna::cuda {

enum class SetOperation { Add, Subtract };

/// `cells` with `change` added or subtracted, compacted: no eight siblings stand where their parent could
/// (after Gargantini's linear octrees), so equal volumes have equal cells. Both are in the device's memory.
///
/// Tragust (5.4.2, 5.4.3) merges siblings with one launch a level. We keep the codes at which the volume
/// starts and stops, and cut each run between them into the largest cells, which takes one pass at any depth.
template <Processor Kind>
[[nodiscard]] Buffer<Cell> combine(On<Kind> on, CellsView cells, SetOperation operation, CellsView change);

}  // namespace lucerna::cuda
