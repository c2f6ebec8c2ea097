#include "plugins/retrieval/surface.h"

#include <algorithm>

#include "cuda/kernels/normals.h"

namespace lucerna::retrieval {
namespace {

/// Takes positions of any size and place into the cube from -1 to 1, where floats are precise enough.
class UnitCube {
public:
  explicit UnitCube(std::span<const Vector> positions) {
    for (const Vector& position : positions) {
      if (position.allFinite()) box_.extend(position);
    }
  }

  [[nodiscard]] bool hasSize() const { return !box_.isEmpty() && box_.sizes().maxCoeff() > 0; }
  [[nodiscard]] Vector operator()(const Vector& position) const {
    return (position - box_.center()) * (2 / box_.sizes().maxCoeff());
  }

private:
  Box box_;
};

constexpr double stepsPerUnit = 1 << 26;

/// All different, since copies of a point would crowd out its neighbours.
std::vector<StoredPosition> gridPositionsOf(std::span<const Vector> points, const UnitCube& cube) {
  std::vector<StoredPosition> positions(points.size());
  std::ranges::transform(points, positions.begin(), [&](const Vector& point) {
    const Eigen::Vector3i steps = ((cube(point).array() + 2) * stepsPerUnit).round().cast<int>();
    return StoredPosition{steps.x(), steps.y(), steps.z()};
  });
  std::ranges::sort(positions, {}, [](StoredPosition p) { return std::tuple(p.x, p.y, p.z); });
  positions.erase(std::ranges::unique(positions).begin(), positions.end());
  return positions;
}

}  // namespace

Surface surfaceOfMesh(const Mesh& mesh) {
  const UnitCube cube(mesh.vertices);
  if (!cube.hasSize()) return {};
  Surface surface(mesh.triangles.size());
  std::ranges::transform(mesh.triangles, surface.begin(), [&](const Mesh::Triangle& corners) {
    const auto at = [&](int corner) -> Point { return cube(mesh.vertices[corners[corner]]).cast<float>(); };
    return Triangle{at(0), at(1), at(2)};
  });
  std::erase_if(surface,
                [](const Triangle& triangle) { return !std::isnormal(areaNormalOf(triangle).norm()); });
  return surface;
}

Surface surfaceOfPoints(std::span<const Vector> points) {
  const UnitCube cube(points);
  if (!cube.hasSize()) return {};
  const std::vector<StoredPosition> positions = gridPositionsOf(points, cube);
  if (positions.size() < cuda::Neighbours::count) return {};

  const cuda::OnCpu on{cuda::Device::choose(cuda::DeviceChoice::Cpu)};
  std::vector<cuda::Neighbours> neighbours(positions.size());
  std::vector<cuda::Normal> normals(positions.size());
  cuda::findNeighbours(on, cuda::buildTree(on, positions).view, neighbours.data());
  cuda::normalsOfNeighbours(on, positions, neighbours.data(), normals.data());

  const auto reachOf = [](const cuda::Neighbours& near) {
    return static_cast<float>(std::sqrt(near.each[cuda::Neighbours::count - 1].squaredSteps) / stepsPerUnit);
  };
  std::vector<float> reaches(positions.size());
  std::ranges::transform(neighbours, reaches.begin(), reachOf);
  const auto mostAreNearer = reaches.begin() + std::ssize(reaches) * 9 / 10;
  std::ranges::nth_element(reaches, mostAreNearer);
  const auto at = [&](std::size_t index) -> Point {
    const StoredPosition p = positions[index];
    return (Vector(p.x, p.y, p.z).array() / stepsPerUnit - 2).cast<float>();
  };

  Surface surface;
  surface.reserve(2 * positions.size());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const float reach = reachOf(neighbours[index]);
    if (!normals[index].exists() || reach > 2 * *mostAreNearer) continue;
    const Point centre = at(index);
    const Point normal(normals[index].x, normals[index].y, normals[index].z);
    // The square turns with the shape. Its diagonals are as long as the neighbourhood is wide.
    const Point across = normal.cross(at(neighbours[index].each[1].index) - centre).normalized() * reach;
    const Point along = normal.cross(across);
    if (across.isZero(0)) continue;
    surface.push_back({centre - across, centre - along, centre + across});
    surface.push_back({centre + across, centre + along, centre - across});
  }
  return surface;
}

}  // namespace lucerna::retrieval
