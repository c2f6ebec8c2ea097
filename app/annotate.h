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

/// Paints the spheres, of which there is at least one, on the project's visible scans, and saves them as an
/// annotation at the first one's centre. Throws Error if one misses every scan.
annotations::Annotation annotate(db::Project& project, const cuda::Device& device, const std::string& title,
                                 const std::string& text, std::span<const Sphere> spheres);

}  // namespace lucerna::app
