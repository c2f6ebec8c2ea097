#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/web_address.h"

namespace lucerna::cloud {

/// The files of a Potree folder, on a disk or a web server. Any thread may read. Failures throw Error.
class ScanFiles {
public:
  virtual ~ScanFiles() = default;

  [[nodiscard]] static std::unique_ptr<ScanFiles> onDisk(const std::filesystem::path& folder);
  /// By range requests. It follows no redirect, so it contacts no other host than the one given.
  [[nodiscard]] static std::unique_ptr<ScanFiles> onWeb(const WebAddress& folder);

  /// The folder's path or URL, for messages.
  [[nodiscard]] virtual std::filesystem::path place() const = 0;
  /// All of one of the small files.
  [[nodiscard]] virtual std::string text(const char* name, std::uint64_t maxBytes) const = 0;
  [[nodiscard]] virtual std::uint64_t pointsBytes() const = 0;
  [[nodiscard]] virtual std::vector<std::byte> readPoints(std::uint64_t offset,
                                                          std::uint64_t count) const = 0;
};

}  // namespace lucerna::cloud
