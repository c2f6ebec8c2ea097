#include "render/points/frame.h"

#include <bit>

#include "render/points/stored_frame.h"

namespace lucerna::render {
namespace {

using cuda::glsl::detailChild;
using cuda::glsl::detailWords;

/// Lone points would grow without end. They look as if the scan were this many of them wide.
float leastDensity(const cloud::PlacedScan& placed) {
  constexpr double pointsAcross = 100;
  const double metres = placed.sceneBounds().sizes().maxCoeff();
  return static_cast<float>(std::pow(pointsAcross / (metres > 0 ? metres : 1), 2));
}

void appendDetail(std::vector<std::uint32_t>& tree, const std::array<float, 8>& density, const Box& cube) {
  std::array<std::uint32_t, detailWords> words{};
  for (int octant = 0; octant < 8; ++octant)
    words[octant] = std::bit_cast<std::uint32_t>(1 / std::sqrt(density[octant]));
  for (int axis = 0; axis < 3; ++axis) {
    words[8 + axis] = static_cast<std::uint32_t>(std::llround(cube.min()[axis] / 2));
    words[11 + axis] = std::bit_cast<std::uint32_t>(static_cast<float>((2 << 24) / cube.sizes()[axis]));
  }
  tree.insert(tree.end(), words.begin(), words.end());
}

}  // namespace

cuda::PointStyle Appearance::style(const cloud::View& view) const {
  const RakingLight light = rakingLight.value_or(RakingLight());
  return {.pixelMetresAtEye = static_cast<float>(view.pixelMetres(0)),
          .pixelMetresPerDepth = static_cast<float>(view.pixelMetres(1) - view.pixelMetres(0)),
          .radiusPerSpacing = static_cast<float>(1.4 * pointSize),
          .maxRadiusPixels = static_cast<float>(std::min(40 * devicePixelRatio, 100.0)),
          .eyeDomeStrength = eyeDomeLighting ? 0.05F : 0,
          .eyeDomePixels = std::max(1, static_cast<int>(std::lround(1.4 * devicePixelRatio))),
          .rakingX = static_cast<float>(std::sin(light.bearingRadians)),
          .rakingY = static_cast<float>(-std::cos(light.bearingRadians)),
          .rakingGain = rakingLight ? static_cast<float>(1 / std::tan(light.heightRadians)) : 0};
}

void layOut(Frame& frame, std::span<const cloud::PlacedScan> scans, std::span<const cloud::ChosenNode> chosen,
            std::span<ResidentNode* const> residents, const PointPool& pool) {
  frame.passes.clear();
  for (const cloud::PlacedScan& scan : scans) frame.passes.push_back({projectionOf(scan, frame.view)});
  frame.detailTree.clear();
  frame.nodeOfPage.resize(pool.pagesTouched());
  frame.points = 0;

  constexpr std::uint32_t notDrawn = ~0U;
  std::vector<std::uint32_t> treeIndex(chosen.size(), notDrawn);
  std::vector<std::array<float, 8>> densities;  // With those of the ancestors, by tree index.
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    const cloud::ChosenNode& at = chosen[index];
    const bool isRoot = at.parent == cloud::ChosenNode::noParent;
    ResidentNode* node = residents[index];
    if (node == nullptr || (!isRoot && treeIndex[at.parent] == notDrawn)) continue;

    treeIndex[index] = static_cast<std::uint32_t>(densities.size());
    const float inherited =
        isRoot ? leastDensity(scans[at.scan]) : densities[treeIndex[at.parent]][at.octant];
    for (float& density : densities.emplace_back(node->density)) density += inherited;
    appendDetail(frame.detailTree, densities.back(), storedCube(*scans[at.scan].scan, at.node));
    if (!isRoot)
      frame.detailTree[treeIndex[at.parent] * detailWords + at.octant] = detailChild + treeIndex[index];

    frame.passes[at.scan].nodes.push_back(node);
    for (const cuda::Page page : node->pages) {
      frame.nodeOfPage[page.first / cuda::pageSize] = treeIndex[index];
      frame.points += page.count;
    }
  }
}

}  // namespace lucerna::render
