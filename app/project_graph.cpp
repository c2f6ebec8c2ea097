#include "app/project_graph.h"

#include "cloud/walkable/centre_lines.h"

namespace lucerna::app {

LineGraph linesOf(std::span<const annotations::Waypoint> waypoints) {
  return Network(waypoints, {}).lines();
}

LineGraph detectGraph(const Site& site, Progress& progress) {
  site.requireOpen();
  LineGraph lines = cloud::centreLines(site.placed(), progress);
  if (lines.edges.empty())
    throw Error(
        "The visible scans have no floor with room to walk on. Is z up? If so, draw the graph by hand.");
  for (Vector& point : lines.points) point = site.world.toWorld(point);
  return lines;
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
  Route route{{}, paths.metres[*end] / site.world.metresPerLength};
  for (const Network::Node node : paths.to(*end)) route.waypoints.push_back(waypoints[node].position);
  return route;
}

}  // namespace lucerna::app
