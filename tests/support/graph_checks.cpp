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

std::vector<Vector> pointsOf(const cloud::Scan& scan, int deepestLevel) {
  std::vector<Vector> points;
  for (cloud::NodeIndex node = 0; node < scan.nodes().size(); ++node) {
    if (scan.nodes()[node].level > deepestLevel) continue;
    const std::vector<std::byte> records = scan.read(node);
    for (std::size_t at = 0; at < records.size(); at += scan.info().layout.recordSize())
      points.push_back(scan.info().quantisation.toScan(cloud::positionOf(&records[at])));
  }
  return points;
}

std::size_t edgesThroughWalls(const LineGraph& graph, std::span<const Vector> points) {
  constexpr double margin = 0.15;
  constexpr double knee = 0.6;
  constexpr double chin = 1.5;
  std::vector<Box> reaches;
  for (const auto& [a, b] : graph.edges) {
    const Box box = Box(graph.points[a]).extend(graph.points[b]);
    reaches.emplace_back(box.min() + Vector(-margin, -margin, knee),
                         box.max() + Vector(margin, margin, chin));
  }
  std::vector<bool> crosses(graph.edges.size());
  for (const Vector& point : points) {
    for (std::size_t edge = 0; edge < reaches.size(); ++edge) {
      const Box& reach = reaches[edge];
      if (point.x() < reach.min().x() || point.x() > reach.max().x() || !reach.contains(point)) continue;
      const auto [a, b] = graph.edges[edge];
      const Vector offset = point - nearestOn<2>(graph.points[a], graph.points[b], point);
      if (offset.head<2>().norm() < margin && offset.z() > knee && offset.z() < chin) crosses[edge] = true;
    }
  }
  return std::ranges::count(crosses, true);
}

}  // namespace lucerna::tests
