#include "render/plan/spacing.h"

#include "cloud/view/drawable_node.h"

namespace lucerna::render {
namespace {

/// Points a square metre in a leaf, with those of its ancestors.
double densityIn(const cloud::PlacedScan& placed, cloud::NodeIndex leaf) {
  const cloud::Node& end = placed.scan->nodes()[leaf];
  double density = std::ranges::max(cloud::readDrawable(placed, leaf).density);
  cloud::NodeIndex node = cloud::rootNode;
  for (int below = end.level - 1; below >= 0; --below) {
    const auto bit = [below](std::uint32_t along) { return static_cast<int>(along >> below & 1); };
    const int octant = 4 * bit(end.position.x) + 2 * bit(end.position.y) + bit(end.position.z);
    density += cloud::readDrawable(placed, node).density[octant];
    node = placed.scan->nodes()[node].child(octant);
  }
  return density;
}

}  // namespace

std::vector<cloud::NodeIndex> nodesWithin(const cloud::PlacedScan& placed, const HalfSpaces& kept) {
  const cloud::Scan& scan = *placed.scan;
  const HalfSpaces inScan = kept.before(placed.scanToScene);
  std::vector<cloud::NodeIndex> nodes;
  if (inScan.reaches(scan.bounds(cloud::rootNode))) nodes.push_back(cloud::rootNode);
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const cloud::Node& node = scan.nodes()[nodes[next]];
    for (int octant = 0; octant < 8; ++octant) {
      if (node.hasChild(octant) && inScan.reaches(scan.bounds(node.child(octant))))
        nodes.push_back(node.child(octant));
    }
  }
  std::erase_if(nodes, [&](cloud::NodeIndex node) { return scan.nodes()[node].points == 0; });
  return nodes;
}

double spacingMetres(const cloud::PlacedScan& placed, std::span<const cloud::NodeIndex> nodes) {
  std::vector<cloud::NodeIndex> leaves;
  std::ranges::copy_if(nodes, std::back_inserter(leaves),
                       [&](cloud::NodeIndex node) { return placed.scan->nodes()[node].childMask == 0; });
  if (leaves.empty()) return 0;
  std::vector<double> densities(std::min<std::size_t>(leaves.size(), 12));
  for (std::size_t sample = 0; sample < densities.size(); ++sample)
    densities[sample] = densityIn(placed, leaves[(2 * sample + 1) * leaves.size() / (2 * densities.size())]);
  std::ranges::sort(densities);
  return 1 / std::sqrt(densities[densities.size() / 4]);
}

void extendToKept(Eigen::AlignedBox2d& extent, const cloud::PlacedScan& placed,
                  const Transform& sceneToDrawing, const HalfSpaces& kept, Progress& progress) {
  const cloud::Scan& scan = *placed.scan;
  const HalfSpaces inStored = kept.before(placed.storedToScene());
  const Transform storedToDrawing = sceneToDrawing * placed.storedToScene();
  const std::vector<cloud::NodeIndex> nodes = nodesWithin(placed, kept);
  progress.begin("Finding the extent", nodes.size());
  for (const cloud::NodeIndex node : nodes) {
    progress.advance();
    const Box box =
        scan.bounds(node).intersection(scan.info().bounds).transformed(sceneToDrawing * placed.scanToScene);
    if (extent.contains(Eigen::AlignedBox2d(box.min().head<2>(), box.max().head<2>()))) continue;
    const std::vector<std::byte> records = scan.read(node);
    for (std::size_t at = 0; at < records.size(); at += scan.info().layout.recordSize()) {
      const StoredPosition position = cloud::positionOf(&records[at]);
      const Vector stored(position.x, position.y, position.z);
      const Eigen::Vector2d place = (storedToDrawing * stored).head<2>();
      if (!extent.contains(place) && inStored.contains(stored)) extent.extend(place);
    }
  }
}

}  // namespace lucerna::render
