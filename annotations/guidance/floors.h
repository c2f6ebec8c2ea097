#pragma once

#include "core/line_graph.h"

namespace lucerna::annotations {

/// The heights of a site's floors, from the lowest: those about which its graph runs level for some way.
[[nodiscard]] std::vector<double> floorHeights(const LineGraph& graph);

}  // namespace lucerna::annotations
