#pragma once

#include <filesystem>
#include <optional>

#include "core/file.h"

namespace lucerna {

/// A new, hidden folder named `.partial-*`, which is removed with its contents. It is locked while it lives,
/// so that one left by a killed program can be told from one in use.
class TemporaryFolder {
public:
  /// Makes `parent` too, if need be.
  explicit TemporaryFolder(const std::filesystem::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  /// Removes those directly in `parent` whose program has ended.
  static void removeAbandoned(const std::filesystem::path& parent);

  [[nodiscard]] const std::filesystem::path& path() const { return lock_->path(); }

private:
  std::optional<File> lock_;
};

}  // namespace lucerna
