#include "annotations/guidance/floors.h"

#include <algorithm>

namespace lucerna::annotations {

std::vector<double> floorHeights(const LineGraph& graph) {
  constexpr double steepestLevel = 0.12;
  constexpr double storeyMetres = 1.5;
  constexpr double landingMetres = 4;

  std::vector<std::pair<double, double>> heightsAndLengths;
  for (const auto& [a, b] : graph.edges) {
    const Vector along = graph.points[b] - graph.points[a];
    if (std::abs(along.z()) <= steepestLevel * along.head<2>().norm())
      heightsAndLengths.emplace_back(graph.points[a].z() + along.z() / 2, along.norm());
  }
  std::ranges::sort(heightsAndLengths);

  std::vector<double> floors;
  double metres = 0;
  double moment = 0;
  for (auto edge = heightsAndLengths.begin(); edge != heightsAndLengths.end(); ++edge) {
    metres += edge->second;
    moment += edge->first * edge->second;
    if (edge + 1 != heightsAndLengths.end() && edge[1].first - edge->first < storeyMetres) continue;
    if (metres > landingMetres) floors.push_back(moment / metres);
    metres = moment = 0;
  }
  return floors;
}

}  // namespace lucerna::annotations
