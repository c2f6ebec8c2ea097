#pragma once

#include <functional>

#include "core/progress.h"
#include "plugins/api/result.h"

namespace lucerna::plugins {

/// Of the values that a field has. Without any, all are 0.
struct Statistics {
  std::uint64_t count = 0;
  double mean = 0;
  double meanSquared = 0;
  double least = 0;
  double most = 0;
  /// Exact, and between the two nearest values as NumPy's are.
  double median = 0;
  double percentile95 = 0;
  /// From 0 to a round number above nearly all values, or as far on both sides of 0.
  Histogram histogram;
};

/// Reads the field twice, in little memory.
[[nodiscard]] Statistics statisticsOf(const FieldValues& field, Field::Scale scale, Progress& progress);

/// Calls `visit(number of the first, values, worker)` for all of a field in pieces, on a few threads.
void forEachPiece(
    const FieldValues& field, Progress& progress,
    const std::function<void(std::uint64_t first, std::span<float> values, unsigned worker)>& visit);

}  // namespace lucerna::plugins
