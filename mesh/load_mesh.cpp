#include "mesh/load_mesh.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "core/error.h"
#include "core/file.h"
#include "mesh/polygons.h"

namespace lucerna::mesh {
namespace {

namespace fs = std::filesystem;

std::string extensionOf(const fs::path& path) {
  std::string extension = path.extension();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return extension;
}

/// Lets Assimp open one file, and the plain files in its folder and below.
class OwnFolder final : public Assimp::DefaultIOSystem {
public:
  explicit OwnFolder(fs::path file) : file_(std::move(file)), folder_(fs::canonical(file_.parent_path())) {}

  bool Exists(const char* name) const override {
    std::error_code error;
    const fs::path real = fs::canonical(name, error);
    return name == file_ ||
           (fs::is_regular_file(real, error) && *real.lexically_relative(folder_).begin() != ".." &&
            fs::file_size(real, error) <= maxFileBytes);
  }
  Assimp::IOStream* Open(const char* name, const char* mode) override {
    return Exists(name) ? DefaultIOSystem::Open(name, mode) : nullptr;
  }

private:
  fs::path file_;
  fs::path folder_;
};

Mesh trianglesOf(const aiMesh& part) {
  Mesh mesh;
  mesh.vertices.reserve(part.mNumVertices);
  for (const aiVector3D& vertex : std::span(part.mVertices, part.mNumVertices))
    mesh.vertices.emplace_back(vertex.x, vertex.y, vertex.z);
  for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
    if (face.mNumIndices == 3)
      mesh.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
  }
  return mesh;
}

void addNode(const aiScene& scene, const aiNode& node, const Transform& parentToFile, Mesh& mesh) {
  const Eigen::Map<const Eigen::Matrix<ai_real, 4, 4, Eigen::RowMajor>> toParent(&node.mTransformation.a1);
  const Transform toFile = parentToFile * Transform(toParent.cast<double>());
  for (const unsigned part : std::span(node.mMeshes, node.mNumMeshes)) {
    mesh.add(trianglesOf(*scene.mMeshes[part]), toFile);
    checkSize(mesh);
  }
  for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
    addNode(scene, *child, toFile, mesh);
}

Mesh throughAssimp(const fs::path& path) {
  Assimp::Importer importer;
  importer.SetIOHandler(std::make_unique<OwnFolder>(path).release());
  const aiScene* scene = importer.ReadFile(path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
  if (scene == nullptr) {
    const std::string_view why = importer.GetErrorString();
    throw Error("it is damaged, or needs a file that is not in its folder ({:.150})",
                why.substr(0, why.find('\n')));
  }
  Mesh mesh;
  addNode(*scene, *scene->mRootNode, Transform::Identity(), mesh);
  return mesh;
}

Mesh read(const File& file) {
  if (file.size() == 0) throw Error("it is empty");
  if (file.size() > maxFileBytes) throw Error("it is larger than {} GiB", maxFileBytes >> 30);
  std::optional<Polygons> polygons = readPolygons(file.text(), extensionOf(file.path()));
  Mesh mesh = polygons ? triangulated(std::move(*polygons)) : throughAssimp(fs::absolute(file.path()));
  checkWhole(mesh);
  return mesh;
}

}  // namespace

bool hasMeshExtension(const fs::path& path) {
  constexpr std::array<std::string_view, 6> extensions{".obj", ".stl", ".off", ".ply", ".gltf", ".glb"};
  return std::ranges::count(extensions, extensionOf(path)) > 0;
}

bool isMeshFile(const fs::path& path) {
  if (extensionOf(path) != ".ply") return hasMeshExtension(path);
  try {
    const File file(path, File::Mode::Read);
    std::string start(std::min<std::uint64_t>(file.size(), 1 << 16), '\0');
    file.read(0, std::as_writable_bytes(std::span(start)));
    return plyDeclaresFaces(start);
  } catch (const Error&) {
    return false;
  }
}

Mesh loadMesh(const fs::path& path) {
  if (!hasMeshExtension(path))
    throw Error("Cannot open '{}' as a mesh. Convert it to OBJ, STL, OFF, PLY or glTF.", path.string());
  const File file(path, File::Mode::Read);
  try {
    return read(file);
  } catch (const Error& cause) {
    throw Error("Cannot open '{}' as a mesh: {}. Export it again.", path.string(), cause.what());
  }
}

}  // namespace lucerna::mesh
