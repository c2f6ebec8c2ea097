#pragma once

#include <mutex>

#include "cloud/point_source.h"
#include "cloud/potree/hierarchy.h"

namespace lucerna::cloud::octree {

/// Writes the nodes of a new Potree folder, from any number of threads.
class NodeWriter {
public:
  NodeWriter(const std::filesystem::path& folder, std::size_t recordSize);

  /// Makes room for a node. The sink takes all its records, in order.
  [[nodiscard]] RecordSink open(Cube cube, std::uint64_t points);

  /// The nodes above a bin collect their points from several bins. They stay in memory from `hold` until
  /// every bin below them has called `release`.
  void hold(Cube bin);
  /// `order` is the bin's rank in Morton order.
  void contribute(Cube ancestor, std::size_t order, std::vector<std::byte> records);
  void release(Cube bin);

  /// Writes the hierarchy and the metadata.
  void finish(const ScanInfo& info, const Box& cube);

private:
  struct HeldNode {
    std::size_t holders = 0;
    std::map<std::size_t, std::vector<std::byte>> pieces;
  };

  File points_;
  std::size_t recordSize_;
  std::mutex mutex_;
  std::uint64_t size_ = 0;
  std::map<Cube, potree::Block> blocks_;
  std::map<Cube, HeldNode> held_;
};

}  // namespace lucerna::cloud::octree
