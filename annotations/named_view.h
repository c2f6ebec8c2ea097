#pragma once

#include "annotations/project_mesh.h"
#include "core/clipping.h"
#include "core/raking_light.h"

namespace lucerna::annotations {

using ViewId = Id<struct ViewKind>;

/// A way to look at the project, kept to come back to. Its places are in world coordinates.
struct NamedView {
  ViewId id = ViewId::random();
  std::string name;
  Vector eye = Vector::Zero();
  double headingRadians = 0;
  double pitchRadians = 0;
  double focusMetres = 1;
  bool isOrthographic = false;
  Clipping clipping;
  std::optional<RakingLight> light;
  /// All others show, so what is added later does too.
  std::vector<ScanId> hiddenScans;
  std::vector<MeshId> hiddenMeshes;
  std::vector<GroupId> hiddenGroups;

  friend bool operator==(const NamedView&, const NamedView&) = default;
};

/// Throws Error if its name is blank or too long, or its camera, clipping or light is not a proper one.
void check(const NamedView& view);

}  // namespace lucerna::annotations
