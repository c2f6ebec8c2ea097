#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace lucerna::render {

/// The triangles of a 3D icon. It stands along z, shows its front to -y, and fits the unit ball.
struct IconMesh {
  using Corner = Eigen::Vector3f;

  std::string name;             ///< Different meshes have different names.
  std::vector<Corner> corners;  ///< Three a triangle.

  /// Centred, scaled, and rid of detail that no label is large enough to show. Throws Error if no triangle
  /// is left.
  [[nodiscard]] static IconMesh fitted(std::string name, std::span<const Vector> corners);
  /// From an OBJ, 3DS or OSG file, and nothing that it refers to. Throws Error.
  [[nodiscard]] static IconMesh read(const std::filesystem::path& file);

  /// As projects store it: each coordinate times 127, as a signed byte.
  [[nodiscard]] std::vector<std::byte> toBytes() const;
  /// Throws Error if they are no icon.
  [[nodiscard]] static IconMesh fromBytes(std::string name, std::span<const std::byte> bytes);
};

}  // namespace lucerna::render
