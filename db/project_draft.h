#pragma once

#include <optional>
#include <span>

#include "core/pending_path.h"
#include "core/viewpoint.h"
#include "db/project_scan.h"

namespace lucerna::db {

/// A new project folder that appears with all of its scans or not at all. It needs no database.
class ProjectDraft {
public:
  /// Throws Error unless `target` is absent or an empty folder.
  explicit ProjectDraft(const std::filesystem::path& target);

  /// Where the project lies until `commit`: import its scans into this.
  [[nodiscard]] const std::filesystem::path& folder() const { return pending_.path(); }
  void commit(std::span<const ProjectScan> scans, const std::optional<Viewpoint>& home = {});

private:
  PendingPath pending_;
};

}  // namespace lucerna::db
