#pragma once

#include "app/guidance.h"
#include "app/site.h"

// What the window and the command line do with a project's guidance graph as a whole.
namespace lucerna::app {

/// In world coordinates, with each link once.
[[nodiscard]] LineGraph linesOf(std::span<const annotations::Waypoint> waypoints);

struct Detection {
  LineGraph lines;  ///< In world coordinates.
  bool liesOnItsSide =
      false;  ///< The scans have y up. The lines follow their floors, and need turning with them.
};

/// The centre lines of the walkable space of the visible scans. Throws Error if there are none.
[[nodiscard]] Detection detectGraph(const Site& site, Progress& progress);

/// Slow: it reads the scans.
[[nodiscard]] Guidance guidanceFor(const Site& site, std::span<const annotations::Waypoint> waypoints,
                                   std::span<const annotations::Annotation> annotations, Progress& progress);

struct Route {
  std::vector<Vector> waypoints;  ///< In world coordinates.
  double length;                  ///< In the world's unit of length.
  double metresToStart;           ///< From the place given to the first waypoint.
};

/// The shortest way along the graph from the waypoint for a place in the world to that of an annotation.
/// Throws Error if there is none.
[[nodiscard]] Route routeTo(db::Project& project, const Vector& from, const std::string& title,
                            Progress& progress);

}  // namespace lucerna::app
