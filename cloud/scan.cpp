#include "cloud/scan.h"

#include "cloud/bad_file.h"
#include "cloud/potree/brotli_block.h"
#include "cloud/potree/hierarchy.h"
#include "cloud/potree/metadata.h"
#include "cloud/scan_files.h"

namespace lucerna::cloud {
namespace {

std::filesystem::path checked(const std::filesystem::path& folder) {
  if (Scan::isFolder(folder)) return folder;
  throw badFile(folder, "there is no Potree 2.0 scan. Name the folder that holds {}.", potree::metadataName);
}

}  // namespace

Scan::Scan(const std::filesystem::path& folder) : Scan(ScanFiles::onDisk(checked(folder))) {}

Scan::Scan(const WebAddress& folder) : Scan(ScanFiles::onWeb(folder)) {}

Scan::Scan(std::unique_ptr<const ScanFiles> files) : files_(std::move(files)) {
  constexpr std::uint64_t maxMetadataBytes = 16 << 20;
  constexpr std::uint64_t maxHierarchyBytes = 2'000'000'000;
  const std::filesystem::path folder = files_->place();
  potree::Metadata metadata = potree::parseMetadata(files_->text(potree::metadataName, maxMetadataBytes),
                                                    folder / potree::metadataName);
  compressed_ = metadata.compressed;
  info_ = std::move(metadata.info);
  cube_ = metadata.cube;
  nodes_ = potree::parseHierarchy(files_->text(potree::hierarchyName, maxHierarchyBytes),
                                  folder / potree::hierarchyName, metadata.firstChunkBytes);

  const std::uint64_t size = files_->pointsBytes();
  for (const Node& node : nodes_) {
    if (node.byteOffset > size || node.byteCount > size - node.byteOffset) {
      throw damagedFile(folder / potree::pointsName, "it ends early");
    }
    if (!compressed_ && node.byteCount != node.points * info_.layout.recordSize()) {
      throw damagedFile(folder, "its nodes do not have the size that its metadata gives");
    }
    info_.points += node.points;
  }
  if (info_.points == 0) throw emptyFile(folder);
}

Scan::~Scan() = default;

bool Scan::isFolder(const std::filesystem::path& path) {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(path / potree::metadataName, unreadable);
}

Box Scan::bounds(NodeIndex node) const {
  const GridPosition position = nodes_[node].position;
  const Vector edge = cube_.sizes() * std::ldexp(1.0, -nodes_[node].level);
  const Vector corner = cube_.min() + Vector(position.x, position.y, position.z).cwiseProduct(edge);
  const Vector margin = 1.5 * info_.quantisation.scale;  // PotreeConverter's points stray by one step.
  return {corner - margin, corner + edge + margin};
}

std::vector<std::byte> Scan::read(NodeIndex node) const {
  std::vector<std::byte> block = files_->readPoints(nodes_[node].byteOffset, nodes_[node].byteCount);
  if (!compressed_ || block.empty()) return block;
  auto records = potree::decodeBrotliBlock(block, info_.layout, nodes_[node].points);
  if (!records)
    throw damagedFile(files_->place() / potree::pointsName, "a node's compressed points are damaged");
  return std::move(*records);
}

}  // namespace lucerna::cloud
