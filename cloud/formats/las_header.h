#pragma once

#include <filesystem>

#include "cloud/formats/las_record.h"
#include "cloud/scan_info.h"

namespace lucerna::cloud::las {

/// What precedes and follows the points of a LAS or LAZ file.
struct Header {
  ScanInfo info;  ///< Its layout is the format's, then the extra bytes.
  Format format;
  std::uint64_t pointsOffset = 0;
  std::vector<std::byte> laszipRecord;             ///< Empty unless the points are compressed.
  std::array<std::uint64_t, 15> pointsByReturn{};  ///< Only written.

  [[nodiscard]] std::size_t recordSize() const { return info.layout.recordSize() - format.growth(); }
  /// How many points are compressed together: 0 if there are no chunks, and UINT32_MAX if they vary.
  [[nodiscard]] std::uint32_t chunkPoints() const;
};

/// Checks all that can be checked without reading points.
[[nodiscard]] Header readHeader(const std::filesystem::path& path);

/// All bytes before the points of a LAS 1.4 file. Their number does not depend on counts and bounds.
/// Each attribute after the format's own must have one element.
[[nodiscard]] std::vector<std::byte> headerBytes(const Header& header);

}  // namespace lucerna::cloud::las
