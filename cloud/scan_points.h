#pragma once

#include <optional>

#include "cloud/point_source.h"
#include "cloud/scan.h"
#include "core/half_spaces.h"
#include "core/selection.h"

namespace lucerna::cloud {

/// A scan's points at full resolution: all, or those that a filter and a clipping keep. Its info is the whole
/// scan's.
class ScanPoints final : public PointSource {
public:
  /// `kept` is in the scan's coordinates.
  explicit ScanPoints(std::shared_ptr<const Scan> scan, std::optional<SelectionFilter> filter = {},
                      HalfSpaces kept = {});

  [[nodiscard]] const ScanInfo& info() const override { return scan_->info(); }
  /// A block is a node that the filter reaches.
  [[nodiscard]] std::size_t blockCount() const override { return nodes_.size(); }
  std::uint64_t read(std::size_t block, const RecordSink& sink) const override;

private:
  void collect(NodeIndex index);

  std::shared_ptr<const Scan> scan_;
  std::optional<SelectionFilter> filter_;
  HalfSpaces kept_;
  std::vector<NodeIndex> nodes_;
};

}  // namespace lucerna::cloud
