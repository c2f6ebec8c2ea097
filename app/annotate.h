#pragma once

#include <span>

#include "annotations/annotation.h"
#include "cuda/device.h"
#include "db/project.h"

namespace lucerna::app {

/// A new annotation for a project that has these: an unused title, and the next colour.
[[nodiscard]] annotations::Annotation nextAnnotation(std::span<const annotations::Annotation> existing);

/// In the project's world coordinates.
struct Sphere {
  Vector centre;
  double radius;
};

/// Paints the spheres, of which there is at least one, on the project's visible scans, and saves them as an
/// annotation at the first one's centre. Throws Error if one misses every scan.
annotations::Annotation annotate(db::Project& project, const cuda::Device& device, const std::string& title,
                                 const std::string& text, std::span<const Sphere> spheres);

}  // namespace lucerna::app
