#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.h"

namespace lucerna {

/// A surface of triangles. It need not be closed, and triangles may be degenerate or face either way.
struct Mesh {
  using Triangle = std::array<std::uint32_t, 3>;

  std::vector<Vector> vertices;
  std::vector<Triangle> triangles;

  [[nodiscard]] Box box() const {
    Box box;
    for (const Vector& vertex : vertices) box.extend(vertex);
    return box;
  }

  /// Its length is twice the triangle's area.
  [[nodiscard]] Vector normal(const Triangle& triangle) const {
    const Vector& first = vertices[triangle[0]];
    return (vertices[triangle[1]] - first).cross(vertices[triangle[2]] - first);
  }

  [[nodiscard]] double area() const {
    double twice = 0;
    for (const Triangle& triangle : triangles) twice += normal(triangle).norm();
    return twice / 2;
  }

  void add(const Mesh& other, const Transform& otherToThis = Transform::Identity()) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Vector& vertex : other.vertices) vertices.emplace_back(otherToThis * vertex);
    for (const auto& [a, b, c] : other.triangles) triangles.push_back({first + a, first + b, first + c});
  }

  friend bool operator==(const Mesh&, const Mesh&) = default;
};

}  // namespace lucerna
