#pragma once

#include <QString>

#include "core/colour.h"
#include "core/geometry.h"
#include "core/id.h"

namespace lucerna::render {

/// What stands for an annotation in the scene.
struct Label {
  AnnotationId id;
  QString title;
  Vector position = Vector::Zero();  ///< In the scene.
  Colour colour;
  bool chosen = false;

  friend bool operator==(const Label&, const Label&) = default;
};

}  // namespace lucerna::render
