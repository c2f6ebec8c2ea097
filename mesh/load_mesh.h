#pragma once

#include <filesystem>

#include "core/mesh.h"

namespace lucerna::mesh {

inline constexpr std::uint64_t maxFileBytes = std::uint64_t{1} << 30;
inline constexpr std::size_t maxTriangles = 20'000'000;

/// By its extension, in any letter case: OBJ, STL, OFF, PLY, glTF or GLB. A PLY file may yet have no faces.
[[nodiscard]] bool hasMeshExtension(const std::filesystem::path& path);
/// As above, but a PLY file must declare faces. Reads no more than a header.
[[nodiscard]] bool isMeshFile(const std::filesystem::path& path);

/// All the triangles of a file, in its own units and axes, with polygons cut up and nodes put in their
/// places. There is at least one, and all coordinates are finite. Only files in the same folder or below are
/// consulted. Any number of threads may load at once. Throws Error.
[[nodiscard]] Mesh loadMesh(const std::filesystem::path& path);

}  // namespace lucerna::mesh
