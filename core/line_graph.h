#pragma once

#include <utility>
#include <vector>

#include "core/geometry.h"

namespace lucerna {

/// Points and the straight lines between them.
struct LineGraph {
  using Edge = std::pair<std::size_t, std::size_t>;

  std::vector<Vector> points;
  std::vector<Edge> edges;
};

}  // namespace lucerna
