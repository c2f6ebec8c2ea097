#pragma once

#include "core/colour.h"
#include "core/line_graph.h"

namespace lucerna::render {

/// What the scene shows of the guidance graph.
struct GraphPicture {
  LineGraph lines;              ///< In the scene.
  std::vector<Colour> colours;  ///< Of each point, and of the ends of its edges.
  bool showsThroughWalls = false;

  /// It floats so far over its points, which lie in the floor.
  static constexpr double liftMetres = 0.15;
};

}  // namespace lucerna::render
