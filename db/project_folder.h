#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "annotations/content_hash.h"

namespace lucerna::db {

[[nodiscard]] inline std::span<const std::byte> bytesOf(std::string_view text) {
  return std::as_bytes(std::span(text));
}

/// The files of a project. Each is written whole or not at all, is on the disk when the call returns, and
/// is never written through a symbolic link, which a stranger could have aimed anywhere.
class ProjectFolder {
public:
  using ContentHash = annotations::ContentHash;

  explicit ProjectFolder(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path file() const { return path_ / "project.json"; }
  [[nodiscard]] bool exists() const;

  [[nodiscard]] std::string readFile() const;
  void writeFile(std::string_view text) const;

  [[nodiscard]] bool hasBlob(const ContentHash& hash) const;
  /// Throws Error if it is missing, or its bytes do not have this hash.
  [[nodiscard]] std::string readBlob(const ContentHash& hash) const;
  void writeBlob(const ContentHash& hash, std::string_view bytes) const;

private:
  [[nodiscard]] std::filesystem::path blob(const ContentHash& hash) const {
    return path_ / "blobs" / hash.text();
  }

  std::filesystem::path path_;
};

}  // namespace lucerna::db
