#include "cloud/octree/node_writer.h"

#include "cloud/potree/metadata.h"
#include "core/error.h"

namespace lucerna::cloud::octree {

NodeWriter::NodeWriter(const std::filesystem::path& folder, std::size_t recordSize)
    : points_(folder / potree::pointsName, File::Mode::Create), recordSize_(recordSize) {}

RecordSink NodeWriter::open(Cube cube, std::uint64_t points) {
  if (points > UINT32_MAX)
    throw Error("Cannot store {} points at one position. Remove the copies first.", points);
  const std::scoped_lock lock(mutex_);
  const potree::Block block{size_, points * recordSize_, static_cast<std::uint32_t>(points)};
  size_ += block.byteCount;
  blocks_[cube] = block;
  return [this, at = block.byteOffset](std::span<const std::byte> records) mutable {
    points_.write(at, records);
    at += records.size();
  };
}

void NodeWriter::hold(Cube bin) {
  const std::scoped_lock lock(mutex_);
  for (int level = 0; level < bin.level; ++level) ++held_[bin.ancestor(level)].holders;
}

void NodeWriter::contribute(Cube ancestor, std::size_t order, std::vector<std::byte> records) {
  const std::scoped_lock lock(mutex_);
  held_.at(ancestor).pieces[order] = std::move(records);
}

void NodeWriter::release(Cube bin) {
  for (int level = 0; level < bin.level; ++level) {
    const Cube cube = bin.ancestor(level);
    std::unique_lock lock(mutex_);
    if (--held_.at(cube).holders > 0) continue;
    const HeldNode node = std::move(held_.extract(cube).mapped());
    lock.unlock();

    std::size_t bytes = 0;
    for (const auto& [order, records] : node.pieces) bytes += records.size();
    if (bytes == 0) continue;
    const RecordSink sink = open(cube, bytes / recordSize_);
    for (const auto& [order, records] : node.pieces) sink(records);
  }
}

void NodeWriter::finish(const ScanInfo& info, const Box& cube) {
  const std::filesystem::path folder = points_.path().parent_path();
  potree::Metadata metadata{.info = info, .cube = cube, .depth = blocks_.rbegin()->first.level};
  metadata.firstChunkBytes = potree::writeHierarchy(folder / potree::hierarchyName, std::move(blocks_));
  potree::writeMetadata(folder / potree::metadataName, metadata);
}

}  // namespace lucerna::cloud::octree
