#include "app/tours.h"

#include "annotations/guidance/shortest_order.h"

namespace lucerna::app {

cloud::Camera cameraOf(const Stop& stop, const World& world) {
  return cloud::Camera{.eye = world.toScene(stop.eye)}.lookingAt(world.toScene(stop.target));
}

double readingSeconds(std::size_t textBytes) {
  return std::min(6 + static_cast<double>(textBytes) / 14, 90.0);
}

double travellingSeconds(const Tour& tour, const Guidance& guidance, const World& world) {
  double seconds = 0;
  for (std::size_t stop = 1; stop < tour.stops.size(); ++stop) {
    const auto journey =
        guidance.journey(cameraOf(tour.stops[stop - 1], world), cameraOf(tour.stops[stop], world));
    seconds += journey ? journey->seconds() : 0;
  }
  return seconds;
}

bool isOutOfReach(const Stop& stop, const Guidance& guidance, const World& world) {
  return guidance.network().size() > 0 &&
         !guidance.isReachable(guidance.anchorInSight(world.toScene(stop.eye)));
}

Tour inShortestOrder(Tour tour, const Guidance& guidance, const World& world) {
  if (tour.stops.empty()) return tour;
  std::ranges::stable_partition(tour.stops.begin() + 1, tour.stops.end(),
                                [&](const Stop& stop) { return !isOutOfReach(stop, guidance, world); });
  std::vector<Vector> eyes;
  std::vector<Network::Node> anchors;
  for (const Stop& stop : tour.stops) {
    if (!eyes.empty() && isOutOfReach(stop, guidance, world)) break;
    eyes.push_back(world.toScene(stop.eye));
    if (guidance.network().size() > 0) anchors.push_back(guidance.startFor(eyes.back()));
  }

  Eigen::MatrixXd metres(eyes.size(), eyes.size());
  for (Eigen::Index from = 0; from < metres.rows(); ++from) {
    const auto paths =
        anchors.empty() ? std::nullopt : std::optional(guidance.network().pathsFrom(anchors[from]));
    for (Eigen::Index to = 0; to <= from; ++to) {
      const bool walks = paths && paths->reaches(anchors[to]);
      metres(from, to) = metres(to, from) =
          walks ? paths->metres[anchors[to]] : (eyes[from] - eyes[to]).norm();
    }
  }
  const std::vector<Stop> given = tour.stops;
  std::ranges::transform(annotations::shortestOrder(metres), tour.stops.begin(),
                         [&](std::size_t index) { return given[index]; });
  return tour;
}

}  // namespace lucerna::app
