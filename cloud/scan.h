#pragma once

#include <bit>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "cloud/scan_info.h"
#include "core/file.h"
#include "core/morton.h"

namespace lucerna {
class WebAddress;
}

namespace lucerna::cloud {

class ScanFiles;

using NodeIndex = std::uint32_t;
inline constexpr NodeIndex rootNode = 0;

/// A cube of the octree. It holds a sample of the points in it, and its descendants hold the others.
struct Node {
  std::uint64_t byteOffset = 0;
  std::uint64_t byteCount = 0;
  std::uint32_t points = 0;  ///< May be 0, also above nodes that have some.
  NodeIndex firstChild = 0;  ///< The children follow one another, by rising octant.
  GridPosition position{};   ///< Among the 2^level cubes a side.
  std::uint8_t level = 0;
  std::uint8_t childMask = 0;  ///< Bit 4x + 2y + z is set if that octant has a child.

  [[nodiscard]] bool hasChild(int octant) const { return (childMask >> octant & 1) != 0; }
  [[nodiscard]] NodeIndex child(int octant) const {
    return firstChild + std::popcount(childMask & ((1U << octant) - 1));
  }
};

/// An open Potree 2.0 folder. It never changes, and any number of threads may read it.
class Scan {
public:
  /// Reads and checks the metadata and the whole hierarchy. Throws Error.
  explicit Scan(const std::filesystem::path& folder);
  /// The same from a web server, which is then asked for each node that is read.
  explicit Scan(const WebAddress& folder);
  Scan(const Scan&) = delete;
  Scan& operator=(const Scan&) = delete;
  ~Scan();

  [[nodiscard]] static bool isFolder(const std::filesystem::path& path);

  [[nodiscard]] const ScanInfo& info() const { return info_; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  /// The root's cube in the scan's coordinates. Halving it on each axis gives the children's.
  [[nodiscard]] const Box& cube() const { return cube_; }
  /// A box that holds every point of the node and of its descendants, in the scan's coordinates.
  [[nodiscard]] Box bounds(NodeIndex node) const;
  /// The node's packed records, in `info().layout`.
  [[nodiscard]] std::vector<std::byte> read(NodeIndex node) const;

private:
  explicit Scan(std::unique_ptr<const ScanFiles> files);

  std::unique_ptr<const ScanFiles> files_;
  bool compressed_ = false;
  ScanInfo info_;
  Box cube_;
  std::vector<Node> nodes_;
};

}  // namespace lucerna::cloud
