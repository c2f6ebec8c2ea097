#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "annotations/content_hash.h"
#include "core/colour.h"
#include "core/geometry.h"
#include "core/id.h"

namespace lucerna::annotations {

inline constexpr std::size_t maxTitleBytes = 1'000;
inline constexpr std::size_t maxTextBytes = 250'000;

/// A note on a place. Its region is named and not held, so that a list of any length is cheap.
struct Annotation {
  AnnotationId id = AnnotationId::random();
  std::string title;
  std::string text;
  Vector position = Vector::Zero();  ///< In world coordinates.
  Colour colour{255, 176, 46};
  bool visible = true;
  std::optional<ContentHash> region;
  std::int64_t version = 0;  ///< Rises with each save; 0 before the first.

  friend bool operator==(const Annotation&, const Annotation&) = default;
};

/// Throws Error if the title is blank, a text is over its limit or the position is not finite.
void check(const Annotation& annotation);

}  // namespace lucerna::annotations
