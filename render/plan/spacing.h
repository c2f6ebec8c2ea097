#pragma once

#include "cloud/view/placed_scan.h"
#include "core/half_spaces.h"
#include "core/progress.h"

// What a drawing needs to know of a scan beforehand. `kept` is in the scene.
namespace lucerna::render {

/// The nodes with points that may be kept, each before its children.
[[nodiscard]] std::vector<cloud::NodeIndex> nodesWithin(const cloud::PlacedScan& placed,
                                                        const HalfSpaces& kept);

/// How far apart the points lie in the sparser of these nodes, judged by a dozen of them.
[[nodiscard]] double spacingMetres(const cloud::PlacedScan& placed, std::span<const cloud::NodeIndex> nodes);

/// Widens `extent` to the kept points, in the drawing. It reads only nodes that may widen it.
void extendToKept(Eigen::AlignedBox2d& extent, const cloud::PlacedScan& placed,
                  const Transform& sceneToDrawing, const HalfSpaces& kept, Progress& progress);

}  // namespace lucerna::render
