#include "app/project_graph.h"

#include "annotations/guidance/graph_edits.h"
#include "cloud/walkable/centre_lines.h"

namespace lucerna::app {
namespace {

double metresOf(const LineGraph& lines) {
  double metres = 0;
  for (const auto& [a, b] : lines.edges) metres += (lines.points[a] - lines.points[b]).norm();
  return metres;
}

bool isWhole(const LineGraph& lines) {
  return Network(annotations::waypointsOf(lines), {}).partCount() == 1;
}

}  // namespace

LineGraph linesOf(std::span<const annotations::Waypoint> waypoints) {
  return Network(waypoints, {}).lines();
}

Detection detectGraph(const Site& site, Progress& progress) {
  site.requireOpen();
  Detection found{cloud::centreLines(site.placed(), progress)};
  if (site.world.crs.empty() && !found.lines.edges.empty() && !isWhole(found.lines)) {
    // Walls taken for floors give scraps, where the true floors give one long graph.
    const Transform upright(Eigen::AngleAxisd(std::numbers::pi / 2, Vector::UnitX()));
    std::vector<cloud::PlacedScan> turned = site.placed();
    for (cloud::PlacedScan& scan : turned) scan.scanToScene = upright * scan.scanToScene;
    LineGraph other = cloud::centreLines(turned, progress);
    for (Vector& point : other.points) point = upright.inverse() * point;
    if (isWhole(other) && metresOf(other) > 2 * metresOf(found.lines)) found = {std::move(other), true};
  }
  if (metresOf(found.lines) < 1) {
    throw Error(
        "The visible scans have no corridors or rooms to walk in. If z is up, draw the graph by hand.");
  }
  for (Vector& point : found.lines.points) point = site.world.toWorld(point);
  return found;
}

Guidance guidanceFor(const Site& site, std::span<const annotations::Waypoint> waypoints,
                     std::span<const annotations::Annotation> annotations, Progress& progress) {
  site.requireOpen();
  std::vector<Guidance::Target> targets;
  for (const annotations::Annotation& one : annotations)
    targets.push_back({one.id, site.world.toScene(one.position), one.priority});
  return {std::make_shared<Network>(waypoints, site.world),
          std::make_shared<cloud::Occupancy>(cloud::Occupancy::of(site.placed(), progress)), targets};
}

Route routeTo(db::Project& project, const Vector& from, const std::string& title, Progress& progress) {
  const annotations::Annotation goal = project.annotationTitled(title);
  const std::vector<annotations::Waypoint> waypoints = project.waypoints();
  if (waypoints.empty())
    throw Error("'{}' has no guidance graph. 'lucerna graph' detects or imports one.",
                project.folder().string());
  const Site site = Site::open(project);
  const Guidance guidance = guidanceFor(site, waypoints, {&goal, 1}, progress);
  const std::optional<Network::Node> end = guidance.anchorOf(goal.id);
  if (!end)
    throw Error("'{}' is behind a wall from every waypoint near it. Lead the graph there.", goal.title);

  const Network::Paths paths = guidance.network().pathsFrom(guidance.startFor(site.world.toScene(from)));
  if (!paths.reaches(*end))
    throw Error("There is no route to '{}': it is on a separate part of the graph. Link the parts.",
                goal.title);
  Route route{{},
              paths.metres[*end] / site.world.metresPerLength,
              (guidance.network().position(paths.start) - site.world.toScene(from)).norm()};
  for (const Network::Node node : paths.to(*end)) route.waypoints.push_back(waypoints[node].position);
  return route;
}

}  // namespace lucerna::app
