#include "cloud/scan_points.h"

namespace lucerna::cloud {

ScanPoints::ScanPoints(std::shared_ptr<const Scan> scan, std::optional<SelectionFilter> filter,
                       HalfSpaces kept)
    : scan_(std::move(scan)), filter_(std::move(filter)), kept_(std::move(kept)) {
  collect(rootNode);
}

void ScanPoints::collect(NodeIndex index) {
  if ((filter_ && !filter_->reaches(scan_->bounds(index))) || !kept_.reaches(scan_->bounds(index))) return;
  const Node& node = scan_->nodes()[index];
  if (node.points > 0) nodes_.push_back(index);
  for (int octant = 0; octant < 8; ++octant) {
    if (node.hasChild(octant)) collect(node.child(octant));
  }
}

std::uint64_t ScanPoints::read(std::size_t block, const RecordSink& sink) const {
  const std::size_t size = info().layout.recordSize();
  std::vector<std::byte> records = scan_->read(nodes_[block]);
  const bool isCut = !kept_.contains(scan_->bounds(nodes_[block]));
  if (filter_ || isCut) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < records.size(); at += size) {
      const StoredPosition position = positionOf(&records[at]);
      if ((filter_ && !filter_->contains(position)) ||
          (isCut && !kept_.contains(info().quantisation.toScan(position))))
        continue;
      std::memmove(&records[kept], &records[at], size);
      kept += size;
    }
    records.resize(kept);
  }
  const std::size_t piece = pieceBytes / size * size;
  for (std::size_t at = 0; at < records.size(); at += piece)
    sink({&records[at], std::min(piece, records.size() - at)});
  return 0;
}

}  // namespace lucerna::cloud
