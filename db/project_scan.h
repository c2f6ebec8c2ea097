#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/geometry.h"
#include "core/id.h"
#include "core/web_address.h"

namespace lucerna::db {

/// A scan's place in a project.
struct ProjectScan {
  ScanId id = ScanId::random();
  std::string name;
  /// Its Potree folder, which may have gone missing. One inside the project moves with the project.
  std::filesystem::path folder;
  bool visible = true;
  Transform placement = Transform::Identity();
  /// Where a web server has the same Potree folder, for those who lack `folder`.
  std::optional<WebAddress> url;
  /// Whether to read `url` and not `folder`. `Project::scans` sets it, and only for a host that is agreed to.
  bool isStreamed = false;
};

/// A path below the project's `scans/` that is not in use, named after `name`, to import a scan into.
/// Needs no database, so any thread may call it.
[[nodiscard]] std::filesystem::path freeScanFolder(const std::filesystem::path& projectFolder,
                                                   const std::string& name);

}  // namespace lucerna::db
