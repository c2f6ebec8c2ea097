#pragma once

#include "app/drawing/subject.h"

namespace lucerna::app::report {

/// What the report of a project's annotations is made from.
struct Catalogue {
  [[nodiscard]] static Catalogue of(db::Project& project);
  /// Leaves only the annotations of this group. Throws Error if there is none of the name.
  void narrowTo(const std::string& group);
  void narrowTo(const annotations::Group& group);

  std::string title;
  Site site;
  std::vector<annotations::Annotation> notes;
  std::vector<annotations::Group> groups;
  std::vector<annotations::Measurement> measurements;
  std::vector<annotations::Waypoint> waypoints;  ///< Pictures are taken from their side.
  Clipping clipping;                             ///< Of the overview plan.
};

/// An overview plan, and then each annotation with a picture of its lit region, its text, fields,
/// measurements and photos. Returns how many pages. Slow: for a worker. Throws Error or Cancelled.
int saveCatalogue(const Catalogue& catalogue, annotations::Blobs& blobs, const cuda::Device& device,
                  const std::filesystem::path& file, Progress& progress);

}  // namespace lucerna::app::report
