#include "render/labels/icon_mesh.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"

namespace lucerna::render {
namespace {

constexpr int finestSteps = 127;
constexpr std::size_t maxTriangles = 10'000;

/// Vertex clustering: the corners in one cell of a grid over the unit ball become their mean, and the
/// triangles that still have three are kept.
std::vector<IconMesh::Corner> clustered(std::span<const Vector> corners, const Transform& toBall, int steps) {
  using GridCell = std::array<int, 3>;
  std::map<GridCell, Eigen::Vector4d> sums;
  std::set<std::array<GridCell, 3>> kept;
  for (; corners.size() >= 3; corners = corners.subspan(3)) {
    if (!(corners[0] + corners[1] + corners[2]).allFinite()) continue;
    std::array<GridCell, 3> triangle{};
    for (int corner = 0; corner < 3; ++corner) {
      const Vector place = toBall * corners[corner];
      Eigen::Map<Eigen::Array3i>(triangle[corner].data()) = (place.array() * steps).round().cast<int>();
      sums.try_emplace(triangle[corner], Eigen::Vector4d::Zero()).first->second += place.homogeneous();
    }
    std::ranges::sort(triangle);
    if (std::ranges::adjacent_find(triangle) == triangle.end()) kept.insert(triangle);
  }
  std::vector<IconMesh::Corner> result;
  for (const auto& triangle : kept) {
    for (const GridCell& cell : triangle) result.emplace_back(sums.at(cell).hnormalized().cast<float>());
  }
  return result;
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
  const Transform toBall = Eigen::Scaling(1 / radius) * Eigen::Translation3d(-box.center());
  for (int steps = finestSteps; std::isnormal(radius); steps = steps * 2 / 3) {
    mesh.corners = clustered(corners, toBall, steps);
    if (mesh.corners.size() <= 3 * maxTriangles) break;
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
