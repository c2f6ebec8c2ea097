#include "annotations/guidance/graph_edits.h"

#include <algorithm>

namespace lucerna::annotations {
namespace {

bool areLinked(const Waypoint& a, const Waypoint& b) {
  return std::ranges::count(a.links, b.id) + std::ranges::count(b.links, a.id) > 0;
}

}  // namespace

std::vector<Waypoint> waypointsOf(const LineGraph& lines) {
  std::vector<Waypoint> waypoints(lines.points.size());
  for (std::size_t index = 0; index < waypoints.size(); ++index)
    waypoints[index].position = lines.points[index];
  for (const auto& [a, b] : lines.edges) {
    if (a != b && !areLinked(waypoints[a], waypoints[b])) waypoints[a].links.push_back(waypoints[b].id);
    check(waypoints[a]);
  }
  return waypoints;
}

Changes graphReplaced(std::span<const Waypoint> before, const LineGraph& lines) {
  Changes changes;
  for (const Waypoint& waypoint : before) changes.waypoints.push_back({waypoint, {}});
  for (Waypoint& waypoint : waypointsOf(lines)) changes.waypoints.push_back({{}, std::move(waypoint)});
  return changes;
}

Changes linkToggled(const Waypoint& a, const Waypoint& b) {
  Changes changes{.waypoints = {{a, a}, {b, b}}};
  if (areLinked(a, b)) {
    std::erase(changes.waypoints[0].after->links, b.id);
    std::erase(changes.waypoints[1].after->links, a.id);
  } else {
    changes.waypoints[0].after->links.push_back(b.id);
  }
  return changes;
}

Changes linkSplit(const Waypoint& a, const Waypoint& b, Waypoint middle) {
  Changes changes = linkToggled(a, b);
  middle.links = {a.id, b.id};
  changes.waypoints.push_back({{}, std::move(middle)});
  return changes;
}

Changes waypointRemoved(const Waypoint& waypoint, std::span<const Waypoint> neighbours) {
  Changes changes;
  if (neighbours.size() == 2 && !areLinked(neighbours[0], neighbours[1])) {
    // A corner stays open, since a link across it might go through the wall.
    const Vector in = (waypoint.position - neighbours[0].position).normalized();
    const Vector out = (neighbours[1].position - waypoint.position).normalized();
    if (in.dot(out) > 0.9) changes = linkToggled(neighbours[0], neighbours[1]);
  }
  changes.waypoints.push_back({waypoint, {}});
  return changes;
}

}  // namespace lucerna::annotations
