#pragma once

#include "core/mesh.h"

namespace lucerna::tests {

/// About the origin.
[[nodiscard]] inline Mesh boxMesh(const Vector& half) {
  Mesh mesh{std::vector<Vector>(8),
            {{0, 1, 3},
             {0, 3, 2},
             {4, 5, 7},
             {4, 7, 6},
             {0, 1, 5},
             {0, 5, 4},
             {2, 3, 7},
             {2, 7, 6},
             {0, 2, 6},
             {0, 6, 4},
             {1, 3, 7},
             {1, 7, 5}}};
  for (int corner = 0; corner < 8; ++corner)
    mesh.vertices[corner] = Box(-half, half).corner(Box::CornerType(corner));
  return mesh;
}

}  // namespace lucerna::tests
