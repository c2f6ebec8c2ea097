#pragma once

#include "annotations/annotation.h"

namespace lucerna::annotations {

using MeshId = Id<struct MeshKind>;

/// A mesh's place in a project. Its triangles are named and not held.
struct ProjectMesh {
  MeshId id = MeshId::random();
  std::string name;
  std::optional<ContentHash> mesh;  ///< A PLY file, in the coordinates that it came with.
  bool visible = true;
  Vector position = Vector::Zero();     ///< Of the middle of its box, in the world.
  Vector turnDegrees = Vector::Zero();  ///< About x, then y, then z, through that middle.
  double metresPerUnit = 1;

  friend bool operator==(const ProjectMesh&, const ProjectMesh&) = default;
};

/// Throws Error if its name is blank or too long, it has no triangles, or its place is not finite.
void check(const ProjectMesh& mesh);

}  // namespace lucerna::annotations
