#pragma once

#include <filesystem>

#include "cloud/scan_info.h"

namespace lucerna::cloud::potree {

inline constexpr const char* metadataName = "metadata.json";
inline constexpr const char* hierarchyName = "hierarchy.bin";
inline constexpr const char* pointsName = "octree.bin";

/// The contents of a Potree 2.0 folder's metadata.json.
struct Metadata {
  ScanInfo info;
  Box cube;
  std::uint64_t firstChunkBytes = 0;
  int depth = 0;            ///< Only written: other programs' values are unreliable.
  bool compressed = false;  ///< With Brotli. Only read.
};

/// `path` is for messages.
[[nodiscard]] Metadata parseMetadata(const std::string& text, const std::filesystem::path& path);
void writeMetadata(const std::filesystem::path& path, const Metadata& metadata);

}  // namespace lucerna::cloud::potree
