#include "cloud/view/scan_sample.h"

#include <algorithm>
#include <queue>

namespace lucerna::cloud {

ScanSample::ScanSample(const Scan& scan) : recordSize_(scan.info().layout.recordSize()) {
  constexpr std::size_t enoughPoints = 20'000;
  std::queue<NodeIndex> pending({rootNode});
  for (; !pending.empty() && size() < enoughPoints; pending.pop()) {
    const std::vector<std::byte> records = scan.read(pending.front());
    records_.insert(records_.end(), records.begin(), records.end());
    const Node& node = scan.nodes()[pending.front()];
    for (int octant = 0; octant < 8; ++octant) {
      if (node.hasChild(octant)) pending.push(node.child(octant));
    }
  }

  Box trimmed;
  std::vector<double> values(size());
  for (int axis = 0; axis < 3; ++axis) {
    for (std::size_t index = 0; index < size(); ++index) {
      values[index] = scan.info().quantisation.toScan(positionOf(record(index)))[axis];
    }
    const Range range = trimmedRange(values, 0.005);
    trimmed.min()[axis] = range.low;
    trimmed.max()[axis] = range.high;
  }
  const Box& whole = scan.info().bounds;
  const double size = trimmed.sizes().maxCoeff();
  const Vector margin = Vector::Constant(size / 20);
  const bool inflated = size > 0 && whole.sizes().maxCoeff() > 3 * size;
  mainBounds_ = inflated ? whole.intersection(Box(trimmed.min() - margin, trimmed.max() + margin)) : whole;
}

Range trimmedRange(std::vector<double> values, double fraction) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  const auto trimmed = static_cast<std::size_t>(fraction * static_cast<double>(values.size()));
  const auto ranked = [&](std::size_t rank) {
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
    return values[rank];
  };
  return {ranked(trimmed), ranked(values.size() - 1 - trimmed)};
}

}  // namespace lucerna::cloud
