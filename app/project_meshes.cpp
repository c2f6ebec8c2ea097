#include "app/project_meshes.h"

#include <QString>

#include "core/turn.h"
#include "mesh/load_mesh.h"
#include "mesh/ply_bytes.h"

namespace lucerna::app {

ProjectMesh placeOf(const Mesh& mesh, std::string name, const World& world) {
  return {.name = std::move(name), .position = mesh.box().center(), .metresPerUnit = world.metresPerLength};
}

Transform meshToScene(const ProjectMesh& place, const Vector& middle, const World& world) {
  Transform toScene(Eigen::Matrix3d(rotationOf(place.turnDegrees) * place.metresPerUnit));
  toScene.translation() = world.toScene(place.position) - toScene.linear() * middle;
  return toScene;
}

annotations::ContentHash storeMesh(const Mesh& mesh, annotations::Blobs& blobs) {
  return blobs.store(std::as_bytes(std::span<const char>(mesh::plyBytes(mesh))));
}

Mesh storedMesh(const annotations::ContentHash& hash, annotations::Blobs& blobs) {
  return mesh::fromPlyBytes(blobs.read(hash));
}

ProjectMesh importMesh(const std::filesystem::path& file, const World& world, annotations::Blobs& blobs) {
  const Mesh loaded = mesh::loadMesh(file);
  const QString name = QString::fromStdString(file.stem()).simplified();
  ProjectMesh place = placeOf(loaded, name.isEmpty() ? "Mesh" : name.toStdString(), world);
  place.mesh = storeMesh(loaded, blobs);
  return place;
}

}  // namespace lucerna::app
