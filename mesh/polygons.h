#pragma once

#include <optional>
#include <string_view>

#include "core/mesh.h"

namespace lucerna::mesh {

/// Vertices, and faces with any number of corners.
struct Polygons {
  std::vector<Vector> vertices;
  std::vector<std::uint32_t> corners;  ///< Of one face after another.
  std::vector<std::uint32_t> sizes;
};

/// Assimp reads coordinates as floats, which are half a metre apart in UTM, and makes up what a truncated
/// file lacks. So the formats that hold doubles are read here: OBJ, OFF, PLY and STL text. Nothing for the
/// others. `extension` is in lower case, with its dot. Throws Error, with the cause alone.
[[nodiscard]] std::optional<Polygons> readPolygons(std::string_view bytes, std::string_view extension);

[[nodiscard]] Polygons readPly(std::string_view bytes);
[[nodiscard]] bool plyDeclaresFaces(std::string_view start);

/// These throw Error, with the cause alone: if it is too large, and if it also is empty or not finite.
void checkSize(const Mesh& mesh);
void checkWhole(const Mesh& mesh);

/// Cuts convex faces as fans, and others by their ears.
[[nodiscard]] Mesh triangulated(Polygons polygons);

}  // namespace lucerna::mesh
