#pragma once

#include <vector>

#include "core/file.h"

namespace lucerna::cloud::e57 {

/// An E57 file (ASTM E2807) as one run of bytes. On disk it is cut into pages that each end in a checksum.
class Pages {
public:
  explicit Pages(const std::filesystem::path& path) : file_(path, File::Mode::Read) {}

  /// The file's own offsets count the checksums, and ours do not.
  [[nodiscard]] static std::uint64_t logical(std::uint64_t physical) {
    return physical - physical / pageSize * checksumSize;
  }
  [[nodiscard]] const File& file() const { return file_; }
  /// Throws Error if a page is missing or damaged.
  void read(std::uint64_t offset, std::span<std::byte> bytes);

  template <class Value>
  [[nodiscard]] Value read(std::uint64_t offset) {
    Value value{};
    read(offset, std::as_writable_bytes(std::span(&value, 1)));
    return value;
  }

private:
  static constexpr std::size_t pageSize = 1024;
  static constexpr std::size_t checksumSize = 4;

  File file_;
  std::vector<std::byte> pages_;
};

}  // namespace lucerna::cloud::e57
