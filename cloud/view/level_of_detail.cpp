#include "cloud/view/level_of_detail.h"

#include <queue>

namespace lucerna::cloud {
namespace {

/// An inner node holds a point for each of 128 cells a side. Smaller nodes than this add nothing to see.
constexpr double smallestNodePixels = 128 * 0.6;

struct Candidate {
  double pixels;
  ChosenNode node;

  friend bool operator<(const Candidate& a, const Candidate& b) { return a.pixels < b.pixels; }
};

/// How large the nodes of one scan look.
class Gauge {
public:
  Gauge(const PlacedScan& placed, const View& view)
      : scan_(*placed.scan),
        view_(view),
        frustum_(view.frustum(placed.scanToScene)),
        metresPerUnit_(placed.metresPerUnit()),
        eye_(placed.scanToScene.inverse() * view.origin()),
        rootMetres_(scan_.cube().sizes().cwiseProduct(metresPerUnit_).maxCoeff()) {}

  /// The node's edge where it is nearest, or 0 if it is out of sight.
  [[nodiscard]] double pixels(NodeIndex node) const {
    const Box box = scan_.bounds(node).intersection(scan_.info().bounds);
    if (!frustum_.reaches(box)) return 0;
    const double edge = std::ldexp(rootMetres_, -scan_.nodes()[node].level);
    const Vector gap = (box.min() - eye_).cwiseMax(eye_ - box.max()).cwiseMax(0);
    return edge / view_.pixelMetres(std::max(gap.cwiseProduct(metresPerUnit_).norm(), view_.nearMetres()));
  }

private:
  const Scan& scan_;
  const View& view_;
  Frustum frustum_;
  Vector metresPerUnit_;
  Vector eye_;
  double rootMetres_;
};

}  // namespace

DetailChoice chooseNodes(std::span<const PlacedScan> scans, const View& view, DetailBudget budget) {
  std::vector<Gauge> gauges;
  std::priority_queue<Candidate> candidates;
  for (std::uint32_t scan = 0; scan < scans.size(); ++scan) {
    const double pixels = gauges.emplace_back(scans[scan], view).pixels(rootNode);
    if (scans[scan].visible && pixels > 0)
      candidates.push({pixels, {scan, rootNode, ChosenNode::noParent, 0}});
  }

  DetailChoice choice;
  for (std::uint64_t left = budget.points; !candidates.empty();) {
    const ChosenNode chosen = candidates.top().node;
    candidates.pop();
    const Node& node = scans[chosen.scan].scan->nodes()[chosen.node];
    const std::uint64_t pages = (std::uint64_t{node.points} + budget.pagePoints - 1) / budget.pagePoints;
    if (pages * budget.pagePoints > left) {
      choice.limitedByBudget = true;
      // A heap of copies of one point can outweigh any budget, and must not hold up the other nodes.
      if (pages * budget.pagePoints > budget.points) continue;
      break;
    }
    left -= pages * budget.pagePoints;

    const auto parent = static_cast<std::uint32_t>(choice.nodes.size());
    choice.nodes.push_back(chosen);
    for (std::uint8_t octant = 0; octant < 8; ++octant) {
      if (!node.hasChild(octant)) continue;
      const double pixels = gauges[chosen.scan].pixels(node.child(octant));
      if (pixels >= smallestNodePixels)
        candidates.push({pixels, {chosen.scan, node.child(octant), parent, octant}});
    }
  }
  return choice;
}

}  // namespace lucerna::cloud
