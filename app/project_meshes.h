#pragma once

#include "annotations/blobs.h"
#include "annotations/project_mesh.h"
#include "core/mesh.h"
#include "core/world.h"

namespace lucerna::app {

using annotations::MeshId;
using annotations::ProjectMesh;

/// Where a mesh stands if its coordinates are the world's.
[[nodiscard]] ProjectMesh placeOf(const Mesh& mesh, std::string name, const World& world);
/// `middle` is that of the mesh's own box.
[[nodiscard]] Transform meshToScene(const ProjectMesh& place, const Vector& middle, const World& world);

// These are slow, and so for a worker. They throw Error.

[[nodiscard]] annotations::ContentHash storeMesh(const Mesh& mesh, annotations::Blobs& blobs);
[[nodiscard]] Mesh storedMesh(const annotations::ContentHash& hash, annotations::Blobs& blobs);
/// Stores the file's triangles, and returns what to add to the project.
[[nodiscard]] ProjectMesh importMesh(const std::filesystem::path& file, const World& world,
                                     annotations::Blobs& blobs);

}  // namespace lucerna::app
