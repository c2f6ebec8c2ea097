#include "render/labels/icon_mesh.h"

#include <algorithm>
#include <set>

#include "core/error.h"

namespace lucerna::render {
namespace {

constexpr int finestSteps = 127;
constexpr std::size_t maxTriangles = 20'000;

using GridCorner = std::array<std::int8_t, 3>;
using GridTriangle = std::array<GridCorner, 3>;

/// Vertex clustering: the triangles that keep three corners on a grid of so many steps a radius.
std::set<GridTriangle> clustered(std::span<const Vector> corners, const Vector& centre, double radius,
                                 int steps) {
  std::set<GridTriangle> kept;
  for (; corners.size() >= 3; corners = corners.subspan(3)) {
    if (!(corners[0] + corners[1] + corners[2]).allFinite()) continue;
    GridTriangle triangle;
    for (int corner = 0; corner < 3; ++corner) {
      const Vector cell = ((corners[corner] - centre) * (steps / radius)).array().round();
      Eigen::Map<Eigen::Matrix<std::int8_t, 3, 1>>(triangle[corner].data()) = cell.cast<std::int8_t>();
    }
    std::ranges::sort(triangle);
    if (std::ranges::adjacent_find(triangle) == triangle.end()) kept.insert(triangle);
  }
  return kept;
}

}  // namespace

IconMesh IconMesh::fitted(std::string name, std::span<const Vector> corners) {
  Box box;
  for (const Vector& corner : corners) {
    if (corner.allFinite()) box.extend(corner);
  }
  double radius = 0;
  for (const Vector& corner : corners) {
    if (corner.allFinite()) radius = std::max(radius, (corner - box.center()).norm());
  }

  IconMesh mesh{std::move(name), {}};
  for (int steps = finestSteps; std::isnormal(radius); steps = steps * 2 / 3) {
    const std::set<GridTriangle> triangles = clustered(corners, box.center(), radius, steps);
    if (triangles.size() > maxTriangles) continue;
    for (const GridTriangle& triangle : triangles) {
      for (const auto& [x, y, z] : triangle) mesh.corners.emplace_back(Corner(x, y, z) / steps);
    }
    break;
  }
  if (mesh.corners.empty()) throw Error("'{}' has no faces to make an icon of. Choose a mesh.", mesh.name);
  return mesh;
}

std::vector<std::byte> IconMesh::toBytes() const {
  std::vector<std::byte> bytes;
  for (const Corner& corner : corners) {
    for (const float coordinate : corner)
      bytes.push_back(
          std::bit_cast<std::byte>(static_cast<std::int8_t>(std::lround(coordinate * finestSteps))));
  }
  return bytes;
}

IconMesh IconMesh::fromBytes(std::string name, std::span<const std::byte> bytes) {
  if (bytes.empty() || bytes.size() % 9 != 0 || bytes.size() > 9 * maxTriangles)
    throw Error("The icon {} is damaged. Choose its file again.", name);
  IconMesh mesh{std::move(name), {}};
  for (; !bytes.empty(); bytes = bytes.subspan(3)) {
    const auto at = [&](int axis) { return std::bit_cast<std::int8_t>(bytes[axis]); };
    mesh.corners.emplace_back(Corner(at(0), at(1), at(2)) / finestSteps);
  }
  return mesh;
}

}  // namespace lucerna::render
