#pragma once

#include <span>

#include "cloud/scan.h"
#include "core/line_graph.h"

// Brute-force measures of a detected graph.
namespace lucerna::tests {

[[nodiscard]] double lengthOf(const LineGraph& graph);
[[nodiscard]] double distanceTo(const LineGraph& graph, const Vector& place);
/// The share of the length of `truth` that lies within `metres` of `graph`.
[[nodiscard]] double coverage(const LineGraph& truth, const LineGraph& graph, double metres);
[[nodiscard]] std::size_t partsOf(const LineGraph& graph);
/// Independent ones.
[[nodiscard]] std::size_t loopsOf(const LineGraph& graph);
[[nodiscard]] std::vector<int> degreesOf(const LineGraph& graph);
/// From the nodes down to `deepestLevel`, in the scan's coordinates.
[[nodiscard]] std::vector<Vector> pointsOf(const cloud::Scan& scan, int deepestLevel = 255);
/// How many edges have one of the points within 15 cm in plan, from 0.6 to 1.5 m above them.
[[nodiscard]] std::size_t edgesThroughWalls(const LineGraph& graph, std::span<const Vector> points);

}  // namespace lucerna::tests
