#pragma once

#include <optional>
#include <string>

#include "core/pending_path.h"

/// The .prj file of the same name that gives the CRS of a file which cannot hold one, as GIS programs do it.
namespace lucerna::cloud {

/// Empty if there is none.
[[nodiscard]] std::string crsBeside(const std::filesystem::path& file);

/// Leaves the right .prj file beside `file` on `commit`, which for no CRS is none.
class PendingPrj {
public:
  /// With `Refuse`, throws Error if one that says something else is there.
  PendingPrj(const std::filesystem::path& file, const std::string& crs, PendingPath::IfExists ifExists);

  void commit();

private:
  std::filesystem::path path_;
  std::optional<PendingPath> pending_;  ///< Nothing if all is as it should be.
};

}  // namespace lucerna::cloud
