#pragma once

#include <string>
#include <string_view>

#include "core/mesh.h"

namespace lucerna::mesh {

/// A binary PLY file that holds the mesh exactly.
[[nodiscard]] std::string plyBytes(const Mesh& mesh);
/// Throws Error unless it has triangles, and all are finite.
[[nodiscard]] Mesh fromPlyBytes(std::string_view bytes);

}  // namespace lucerna::mesh
