#pragma once

#include <memory>

#include "annotations/annotation.h"
#include "render/labels/icon_mesh.h"

namespace lucerna::render {

/// What stands for an annotation in the scene.
struct Label {
  AnnotationId id;
  std::string title;
  Vector position = Vector::Zero();  ///< In the scene.
  Colour colour;
  annotations::Priority priority = annotations::Priority::High;
  bool chosen = false;
  bool draft = false;
  std::shared_ptr<const IconMesh> icon;
  std::optional<annotations::ContentHash> billboard;  ///< An image that takes the icon's place.
};

}  // namespace lucerna::render
