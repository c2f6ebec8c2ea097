#include "app/demo/meshes.h"

#include "app/project_meshes.h"
#include "core/turn.h"

namespace lucerna::app {
namespace {

/// A skin over rings of points, each of which closes on itself.
Mesh skinOf(std::uint32_t rings, std::uint32_t sides,
            const std::function<Vector(std::uint32_t ring, double radians)>& at) {
  Mesh mesh;
  for (std::uint32_t vertex = 0; vertex < rings * sides; ++vertex) {
    mesh.vertices.push_back(at(vertex / sides, 2 * std::numbers::pi * (vertex % sides + 0.5) / sides));
    if (vertex < sides) continue;
    const std::uint32_t next = vertex / sides * sides + (vertex + 1) % sides;
    mesh.triangles.insert(mesh.triangles.end(),
                          {{vertex - sides, next - sides, next}, {vertex - sides, next, vertex}});
  }
  return mesh;
}

/// `outline` holds (radius, height).
Mesh thrown(const std::vector<Eigen::Array2d>& outline) {
  return skinOf(static_cast<std::uint32_t>(outline.size()), 32, [&](std::uint32_t ring, double radians) {
    return Vector(outline[ring][0] * std::cos(radians), outline[ring][0] * std::sin(radians),
                  outline[ring][1]);
  });
}

/// An upright loop.
Mesh handleAt(const Vector& middle, double width, double height, double thickness) {
  return skinOf(21, 8, [&](std::uint32_t ring, double radians) -> Vector {
    const double around = 2 * std::numbers::pi * ring / 20;
    const double out = thickness * std::cos(radians);
    return middle + Vector((width + out) * std::cos(around), thickness * std::sin(radians),
                           (height + out) * std::sin(around));
  });
}

Mesh amphora(double belly, double height) {
  Mesh mesh = thrown({{0, 0},
                      {0.025, 0},
                      {0.03, 0.08},
                      {0.55 * belly, 0.2},
                      {0.9 * belly, 0.36},
                      {belly, 0.52},
                      {0.92 * belly, 0.64},
                      {0.07, 0.74},
                      {0.05, 0.8},
                      {0.05, 0.94},
                      {0.07, 1},
                      {0.045, 1},
                      {0, 0.8}});
  for (const double side : {-1, 1}) mesh.add(handleAt({side * 0.1, 0, 0.79}, 0.05, 0.12, 0.013));
  for (Vector& vertex : mesh.vertices) vertex *= height;
  return mesh;
}

Mesh lamp(double radius, double nozzle) {
  Mesh mesh =
      thrown({{0, 0}, {0.5, 0}, {0.85, 0.2}, {1, 0.45}, {0.85, 0.65}, {0.65, 0.68}, {0.2, 0.52}, {0, 0.3}});
  for (Vector& vertex : mesh.vertices)
    vertex.x() *= 1 + nozzle * std::pow(std::max(0.0, std::cos(std::atan2(vertex.y(), vertex.x()))), 12);
  mesh.add(handleAt({-1.1, 0, 0.6}, 0.25, 0.28, 0.07));
  for (Vector& vertex : mesh.vertices) vertex *= radius;
  return mesh;
}

Mesh bowl(double radius, double height) {
  Mesh mesh = thrown({{0, 0},
                      {0.4, 0},
                      {0.38, 0.12},
                      {0.7, 0.35},
                      {0.92, 0.7},
                      {1, 1},
                      {0.95, 1},
                      {0.86, 0.7},
                      {0.62, 0.4},
                      {0, 0.2}});
  for (Vector& vertex : mesh.vertices) vertex.array() *= Eigen::Array3d(radius, radius, height);
  return mesh;
}

/// A child's, with a plinth and a hipped lid. It is 1.2 m long, along x.
Mesh sarcophagus() {
  // How far in from the lid's edge, and how high.
  const std::vector<Eigen::Array2d> courses{{0.22, 0},     {0, 0},        {0, 0.05},      {0.025, 0.07},
                                            {0.025, 0.35}, {0.012, 0.37}, {0.012, 0.385}, {0, 0.39},
                                            {0, 0.43},     {0.02, 0.44},  {0.22, 0.55}};
  return skinOf(static_cast<std::uint32_t>(courses.size()), 4, [&](std::uint32_t ring, double radians) {
    return Vector(std::copysign(0.6 - courses[ring][0], std::cos(radians)),
                  std::copysign(0.22 - courses[ring][0], std::sin(radians)), courses[ring][1]);
  });
}

}  // namespace

void addDemoMeshes(db::Project& project, const cloud::demo::Plan& plan) {
  annotations::Changes changes;
  const auto add = [&](const char* name, const Mesh& mesh, const Vector& foot, double turnDegrees) {
    const ProjectMesh placed{.name = name,
                             .mesh = storeMesh(mesh, *project.blobs()),
                             .position = foot + Vector::UnitZ() * mesh.box().sizes().z() / 2,
                             .turnDegrees = {0, 0, turnDegrees}};
    changes.meshes.push_back({{}, placed});
  };
  const Vector& hall = plan.chambers.front().centre;
  const auto [from, to] = std::ranges::min(plan.edges, {}, [&](const auto& edge) {
    return (plan.waypoints[edge.first] - hall - Vector(0, 17, 0)).norm();
  });
  const Vector gallery = plan.waypoints[to] - plan.waypoints[from];
  add("Sarcophagus", sarcophagus(), plan.waypoints[from] + Vector(0, 0, 0.3),
      std::round(std::atan2(gallery.y(), gallery.x()) / radiansPerDegree));

  const Vector& store = plan.chambers.back().centre;
  add("Wine amphora", amphora(0.16, 0.95), store + Vector(-0.5, 0.6, 0), 20);
  add("Oil amphora", amphora(0.22, 0.75), store + Vector(0.1, 0.7, 0), 100);
  add("Lamp", lamp(0.05, 0.7), store + Vector(-0.4, 0.2, 0), 200);
  add("Long-nosed lamp", lamp(0.045, 1), store + Vector(-0.15, 0.15, 0), 310);
  add("Bowl", bowl(0.11, 0.08), store + Vector(0.25, 0.25, 0), 0);
  add("Deep bowl", bowl(0.09, 0.09), store + Vector(0.55, 0.4, 0), 0);
  project.apply(changes);
}

}  // namespace lucerna::app
