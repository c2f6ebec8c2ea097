#pragma once

#include "annotations/blobs.h"
#include "app/site.h"

namespace lucerna::app {

/// Annotations, with the groups and types that they name.
struct Notebook {
  std::vector<annotations::Annotation> annotations;
  std::vector<annotations::Group> groups;
  std::vector<annotations::Type> types;
};

/// What tells a scan from others in any project, whatever its id is there.
struct ScanPrint {
  ScanId id;
  std::string name;
  std::uint64_t points = 0;  ///< 0 if it could not be opened.
  Box bounds;                ///< In its own coordinates.
};

/// A project as import and export see it. It is a copy, which any thread may use.
struct Holdings {
  Holdings(std::string projectName, const Site& site, Notebook notebook,
           std::shared_ptr<annotations::Blobs> projectBlobs);
  Holdings(db::Project& project, const Site& site);

  /// This project's copy of another project's scan, or null.
  [[nodiscard]] const ScanPrint* scanLike(const ScanPrint& other) const;

  std::string name;
  Notebook notes;
  World world;
  std::vector<ScanPrint> scans;
  Vector middle = Vector::Zero();  ///< Of the scans, in world coordinates.
  std::shared_ptr<annotations::Blobs> blobs;
};

}  // namespace lucerna::app
