#pragma once

#include <memory>

#include "core/colour.h"
#include "core/mesh.h"

namespace lucerna::render {

/// A mesh to draw. It is uploaded once for as long as its pointer stays the same.
struct PlacedMesh {
  std::shared_ptr<const Mesh> mesh;
  Transform meshToScene = Transform::Identity();
  Colour colour;
};

}  // namespace lucerna::render
