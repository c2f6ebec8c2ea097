#include "tests/support/graph_checks.h"

#include <algorithm>
#include <numeric>

namespace lucerna::tests {
namespace {

/// The place on the segment that is nearest in the first `Axes` axes.
template <int Axes>
Vector nearestOn(const Vector& from, const Vector& to, const Vector& place) {
  const Vector way = to - from;
  return from +
         way * std::clamp((place - from).head<Axes>().dot(way.head<Axes>()) / way.head<Axes>().squaredNorm(),
                          0.0, 1.0);
}

}  // namespace

double lengthOf(const LineGraph& graph) {
  double metres = 0;
  for (const auto& [a, b] : graph.edges) metres += (graph.points[a] - graph.points[b]).norm();
  return metres;
}

double distanceTo(const LineGraph& graph, const Vector& place) {
  double metres = INFINITY;
  for (const auto& [a, b] : graph.edges)
    metres = std::min(metres, (nearestOn<3>(graph.points[a], graph.points[b], place) - place).norm());
  return metres;
}

double coverage(const LineGraph& truth, const LineGraph& graph, double metres) {
  double covered = 0;
  for (const auto& [a, b] : truth.edges) {
    const Vector way = truth.points[b] - truth.points[a];
    const int samples = static_cast<int>(std::ceil(way.norm() / 0.1));
    for (int sample = 0; sample < samples; ++sample) {
      if (distanceTo(graph, truth.points[a] + way * (sample + 0.5) / samples) <= metres)
        covered += way.norm() / samples;
    }
  }
  return covered / lengthOf(truth);
}

std::size_t partsOf(const LineGraph& graph) {
  std::vector<std::size_t> parents(graph.points.size());
  std::iota(parents.begin(), parents.end(), 0);
  const auto rootOf = [&](std::size_t point) {
    while (parents[point] != point) point = parents[point] = parents[parents[point]];
    return point;
  };
  std::size_t parts = parents.size();
  for (const auto& [a, b] : graph.edges) {
    const std::size_t root = rootOf(a);
    const std::size_t other = rootOf(b);
    parts -= root == other ? 0 : 1;
    parents[root] = other;
  }
  return parts;
}

std::size_t loopsOf(const LineGraph& graph) {
  return graph.edges.size() + partsOf(graph) - graph.points.size();
}

std::vector<int> degreesOf(const LineGraph& graph) {
  std::vector<int> degrees(graph.points.size());
  for (const auto& [a, b] : graph.edges) {
    ++degrees[a];
    ++degrees[b];
  }
  return degrees;
}

std::size_t edgesThroughWalls(const LineGraph& graph, std::span<const Vector> points) {
  constexpr double margin = 0.15;
  std::vector<Vector> byX(points.begin(), points.end());
  const auto xOf = [](const Vector& point) { return point.x(); };
  std::ranges::sort(byX, {}, xOf);
  return std::ranges::count_if(graph.edges, [&](const LineGraph::Edge& edge) {
    const Vector& from = graph.points[edge.first];
    const Vector& to = graph.points[edge.second];
    return std::any_of(std::ranges::lower_bound(byX, std::min(from.x(), to.x()) - margin, {}, xOf),
                       std::ranges::upper_bound(byX, std::max(from.x(), to.x()) + margin, {}, xOf),
                       [&](const Vector& point) {
                         const Vector offset = point - nearestOn<2>(from, to, point);
                         return offset.head<2>().norm() < margin && offset.z() > 0.6 && offset.z() < 1.5;
                       });
  });
}

}  // namespace lucerna::tests
