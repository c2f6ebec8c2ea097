#pragma once

#include <map>

#include "cloud/octree/cube.h"
#include "cloud/scan.h"

namespace lucerna::cloud::potree {

/// Where a node's points lie in octree.bin.
struct Block {
  std::uint64_t byteOffset = 0;
  std::uint64_t byteCount = 0;
  std::uint32_t points = 0;
};

/// Every node of a hierarchy.bin, the root first and parents before their children. `path` is for messages.
[[nodiscard]] std::vector<Node> parseHierarchy(std::string_view file, const std::filesystem::path& path,
                                               std::uint64_t firstChunkBytes);

/// Writes the nodes, and empty ones for missing ancestors, as one chunk. Returns its length in bytes.
std::uint64_t writeHierarchy(const std::filesystem::path& path, std::map<octree::Cube, Block> blocks);

}  // namespace lucerna::cloud::potree
