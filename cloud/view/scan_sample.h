#pragma once

#include <vector>

#include "cloud/scan.h"

namespace lucerna::cloud {

/// Some ten thousand points from the top of a scan's octree, to judge it by without reading it.
class ScanSample {
public:
  explicit ScanSample(const Scan& scan);

  [[nodiscard]] std::size_t size() const { return records_.size() / recordSize_; }
  [[nodiscard]] const std::byte* record(std::size_t index) const { return &records_[index * recordSize_]; }

  /// The scan's bounds, unless stray points far away inflate them: then a box around the others.
  [[nodiscard]] const Box& mainBounds() const { return mainBounds_; }

private:
  std::size_t recordSize_;
  std::vector<std::byte> records_;
  Box mainBounds_;
};

struct Range {
  double low = 0;
  double high = 0;
};

/// The range of the finite values without this fraction of them at each end.
[[nodiscard]] Range trimmedRange(std::vector<double> values, double fraction);

}  // namespace lucerna::cloud
