#pragma once

#include "app/site.h"
#include "core/clipping.h"
#include "render/points/highlights.h"

namespace lucerna::app::drawing {

struct Label {
  std::string text;
  Vector place;  ///< In the scene.
  Colour colour;
  int priority = 0;
};

/// What a picture or a drawing shows.
struct Subject {
  std::string name;
  Site site;
  Clipping clipping;
  std::optional<RakingLight> light;
  std::vector<render::Highlight> regions;
  std::vector<Label> labels;

  /// Its label, and its region if it has one.
  void add(const annotations::Annotation& note, Colour colour, annotations::Blobs& blobs);
  void addVisible(std::span<const annotations::Annotation> notes, std::span<const annotations::Group> groups,
                  annotations::Blobs& blobs, Progress& progress);
  /// Throws Error if no scan shows, or a visible one is not open.
  void requirePoints() const;
};

/// Null if it is in none.
[[nodiscard]] const annotations::Group* groupAmong(std::span<const annotations::Group> groups,
                                                   const annotations::Annotation& note);

}  // namespace lucerna::app::drawing
