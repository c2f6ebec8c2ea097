#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_set>

#include "annotations/content_hash.h"
#include "core/file.h"
#include "db/parameter.h"
#include "db/project_file.h"

namespace lucerna::db {

/// The texts of blobs' hashes.
using BlobNames = std::unordered_set<std::string>;

/// The files of a project. Each is written whole or not at all, and is never written through a symbolic link,
/// which a stranger could have aimed anywhere.
class ProjectFolder {
public:
  using ContentHash = annotations::ContentHash;

  explicit ProjectFolder(std::filesystem::path path) : path_(std::move(path)) {}
  /// With its canonical path. Throws Error unless there is a project.
  [[nodiscard]] static ProjectFolder at(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path file() const { return path_ / "project.json"; }
  [[nodiscard]] bool exists() const;
  [[nodiscard]] bool isWritable() const;

  [[nodiscard]] std::string readFile() const;
  [[nodiscard]] Heading readHeading() const;
  /// What the file system says of project.json. While that stays the same, so does the file. It is empty for
  /// a file so fresh that it could change again within one tick of the clock.
  [[nodiscard]] std::string stamp() const;
  /// When it returns, the file is on the disk, as are the blobs written before it. Returns its stamp.
  std::string writeFile(std::string_view text) const;

  [[nodiscard]] std::filesystem::path blob(const ContentHash& hash) const {
    return path_ / "blobs" / hash.text();
  }
  [[nodiscard]] bool hasBlob(const ContentHash& hash) const;
  [[nodiscard]] BlobNames blobs() const;
  /// Writes nothing if `fill` returns false.
  void writeBlob(const ContentHash& hash, const std::function<bool(const File&)>& fill) const;
  void removeBlob(const ContentHash& hash) const;

private:
  void requireFile() const;

  std::filesystem::path path_;
};

}  // namespace lucerna::db
