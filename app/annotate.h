#pragma once

#include <algorithm>
#include <span>

#include "annotations/grouping.h"
#include "cuda/device.h"
#include "db/project.h"

namespace lucerna::app {

/// A new annotation for a project that has these: an unused title such as "Region 7", and the next colour.
template <std::ranges::forward_range Annotations>
[[nodiscard]] annotations::Annotation nextAnnotation(Annotations&& existing,
                                                     const std::string& noun = "Region") {
  auto number = static_cast<std::size_t>(std::ranges::distance(existing));
  annotations::Annotation next{.colour = annotations::distinctColour(number)};
  do {
    next.title = noun + " " + std::to_string(++number);
  } while (std::ranges::count(existing, next.title, &annotations::Annotation::title) > 0);
  return next;
}

/// In the project's world coordinates.
struct Sphere {
  Vector centre;
  double radius;
};

/// An annotation as the command line describes it.
struct AnnotationRequest {
  annotations::Annotation note;  ///< All but what follows, and its time.
  std::optional<Colour> colour;  ///< By default the next in turn.
  std::vector<Sphere> spheres;   ///< Its region. There may be none.
  std::vector<std::filesystem::path> files;
  std::string group;  ///< The name of one, which is made if need be; or empty.
};

/// Paints the spheres on the project's visible scans, stores the files, and saves the annotation in one edit.
/// Throws Error if a sphere misses every scan.
annotations::Annotation annotate(db::Project& project, const cuda::Device& device, AnnotationRequest request,
                                 Progress& progress);

}  // namespace lucerna::app
