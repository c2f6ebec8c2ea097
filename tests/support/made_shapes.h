#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <numbers>

#include "core/mesh.h"

namespace lucerna::tests {

/// Between two corners.
inline Mesh block(const Vector& low, const Vector& high) {
  Mesh mesh{std::vector<Vector>(8)};
  for (int corner = 0; corner < 8; ++corner)
    mesh.vertices[corner] = Box(low, high).corner(static_cast<Box::CornerType>(corner));
  mesh.triangles = {{0, 1, 3}, {0, 3, 2}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                    {2, 3, 7}, {2, 7, 6}, {0, 2, 6}, {0, 6, 4}, {1, 3, 7}, {1, 7, 5}};
  return mesh;
}

/// Two of the principal axes of the table and of the tripod could be any, and all three of the cross's.
inline std::map<std::string, Mesh> madeShapes() {
  std::map<std::string, Mesh> shapes;
  const auto addRound = [&](const std::string& name, const Mesh& part, int copies, const Vector& axis) {
    for (int copy = 0; copy < copies; ++copy)
      shapes[name].add(part,
                       Transform(Eigen::AngleAxisd(2 * std::numbers::pi * copy / copies, axis.normalized())));
  };
  shapes["table"] = block({-1, -1, 1}, {1, 1, 1.1});
  addRound("table", block({0.7, 0.7, 0}, {0.9, 0.9, 1}), 4, Vector::UnitZ());
  shapes["chair"] = shapes["table"];
  shapes["chair"].add(block({-1, -1, 1.1}, {1, -0.8, 3.5}));
  addRound("cross", block({-1, -0.2, -0.2}, {1, 0.2, 0.2}), 3, Vector::Ones());
  addRound("tripod", block({0, -0.1, 0}, {1, 0.1, 0.3}), 3, Vector::UnitZ());
  for (int step = 0; step < 4; ++step)
    shapes["stairs"].add(block({0.4 * step, 0, 0}, {0.4 * step + 0.4, 1, 0.3 * step + 0.3}));
  return shapes;
}

inline void writeObj(const Mesh& mesh, const std::filesystem::path& file) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream text(file);
  for (const Vector& vertex : mesh.vertices) text << "v " << vertex.transpose() << '\n';
  for (const auto& [a, b, c] : mesh.triangles) text << "f " << a + 1 << ' ' << b + 1 << ' ' << c + 1 << '\n';
}

}  // namespace lucerna::tests
