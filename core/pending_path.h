#pragma once

#include <filesystem>

namespace lucerna {

/// A file or folder that appears whole or not at all. It is written under a hidden name beside its target,
/// renamed by `commit`, and removed if that never happens.
class PendingPath {
public:
  enum class IfExists { Refuse, Replace };

  /// Makes the folders above `target`. With `Refuse`, throws Error now, and again in `commit`, if the target
  /// is anything but absent or an empty folder.
  PendingPath(const std::filesystem::path& target, IfExists ifExists);
  PendingPath(const PendingPath&) = delete;
  PendingPath& operator=(const PendingPath&) = delete;
  ~PendingPath();

  /// Where to create the file or folder.
  [[nodiscard]] const std::filesystem::path& path() const { return pending_; }
  void commit();

private:
  void refuseIfTaken() const;

  std::filesystem::path target_;
  std::filesystem::path pending_;
  IfExists ifExists_;
};

}  // namespace lucerna
