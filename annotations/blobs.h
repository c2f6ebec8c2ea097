#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "annotations/content_hash.h"
#include "core/progress.h"

namespace lucerna::annotations {

inline constexpr std::uint64_t maxBlobBytes = 4'000'000'000;
/// For those of `storeBulk`.
inline constexpr std::uint64_t maxBulkBytes = 1'000'000'000'000;

/// Where a project keeps regions, attached files and icons, by their hash. Any thread may use it, also after
/// the project has closed. Calls may be slow, and failures throw Error.
class Blobs {
public:
  virtual ~Blobs() = default;

  /// Once these return, the bytes are as safe as a saved annotation.
  [[nodiscard]] virtual ContentHash store(std::span<const std::byte> bytes) = 0;
  /// Like `copyTo`, in memory that does not depend on the file's size.
  [[nodiscard]] virtual ContentHash storeFile(const std::filesystem::path& file, Progress& progress) = 0;

  /// For a large file that can be made again. It goes straight to the project's folder, and to a team's
  /// server.
  [[nodiscard]] virtual ContentHash storeBulk(const std::filesystem::path& file, Progress& progress) = 0;
  /// The blob's file in the project's folder, to read parts of. It is fetched first if need be.
  [[nodiscard]] virtual std::filesystem::path fileOf(const ContentHash& hash, Progress& progress) = 0;

  [[nodiscard]] virtual std::string read(const ContentHash& hash) = 0;
  /// Replaces the file, which appears whole or not at all.
  virtual void copyTo(const ContentHash& hash, const std::filesystem::path& file, Progress& progress) = 0;
};

}  // namespace lucerna::annotations
