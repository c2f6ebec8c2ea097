#pragma once

#include "plugins/api/parameters.h"

namespace lucerna::align {

/// The rigid motion that brings each pair's second point nearest to its first, after Umeyama (1991). It never
/// mirrors. Throws Error for fewer than three pairs, or pairs on a line.
[[nodiscard]] Transform fitPairs(std::span<const plugins::PointPair> pairs);

}  // namespace lucerna::align
