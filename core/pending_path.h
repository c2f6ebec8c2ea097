#pragma once

#include <filesystem>

#include "core/temporary_folder.h"

namespace lucerna {

/// A file or folder that appears whole or not at all. It is written in a TemporaryFolder beside its target,
/// moved into place by `commit`, and removed if that never happens.
class PendingPath {
public:
  enum class IfExists { Refuse, Replace };

  /// Makes the folders above `target`. With `Refuse`, throws Error now, and again in `commit`, if the target
  /// is anything but absent or an empty folder.
  PendingPath(const std::filesystem::path& target, IfExists ifExists);

  /// Where to create the file or folder.
  [[nodiscard]] const std::filesystem::path& path() const { return pending_; }
  void commit();
  /// Frees the space that killed programs left beside the target. It lists that folder, so it is for large
  /// jobs.
  void removeAbandoned() const { TemporaryFolder::removeAbandoned(target_.parent_path()); }

private:
  std::filesystem::path target_;
  IfExists ifExists_;
  TemporaryFolder folder_;
  std::filesystem::path pending_;
};

}  // namespace lucerna
