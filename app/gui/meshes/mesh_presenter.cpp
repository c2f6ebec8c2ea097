#include "app/gui/meshes/mesh_presenter.h"

namespace lucerna::app::gui {

MeshPresenter::MeshPresenter(Workspace& workspace) : QObject(&workspace.document), workspace_(workspace) {
  connect(&workspace.document, &Document::opened, this, [this] {
    loaded_.clear();
    showPosed({}, {});
  });
  for (const auto change : {&Document::meshesChanged, &Document::siteChanged, &Document::chosenChanged})
    connect(&workspace.document, change, this, [this] {
      if (!loaded_.empty() || !workspace_.document.notes().meshes.all().empty()) follow();
    });
  connect(&workspace.viewport, &Viewport::sceneCreated, this, &MeshPresenter::follow);
}

std::shared_ptr<const Mesh> MeshPresenter::trianglesOf(const ProjectMesh& mesh) const {
  const auto found = loaded_.find(mesh.mesh.value());
  return found != loaded_.end() ? found->second.mesh : nullptr;
}

Box MeshPresenter::boundsOf(const ProjectMesh& mesh) const {
  if (!trianglesOf(mesh)) return {};
  const Box& box = loaded_.at(mesh.mesh.value()).box;
  return box.transformed(meshToScene(mesh, box.center(), workspace_.document.site().world));
}

void MeshPresenter::showPosed(std::vector<render::PlacedMesh> posed, std::set<Uuid> replaced) {
  posed_ = std::move(posed);
  replaced_ = std::move(replaced);
  follow();
}

void MeshPresenter::follow() {
  constexpr Colour chosen{255, 214, 130, 255};
  const Document& document = workspace_.document;
  std::vector<render::PlacedMesh> shown = posed_;
  auto before = std::exchange(loaded_, {});
  for (const ProjectMesh& mesh : document.notes().meshes.all()) {
    loaded_.insert(before.extract(mesh.mesh.value()));
    if (!loaded_.contains(*mesh.mesh)) load(mesh);
    const auto& [triangles, box] = loaded_[*mesh.mesh];
    if (triangles && mesh.visible && !replaced_.contains(mesh.id.uuid))
      shown.push_back({triangles, meshToScene(mesh, box.center(), document.site().world),
                       &mesh == document.chosenMesh() ? chosen : plain});
  }
  workspace_.viewport.change([&](render::SceneView& scene) { scene.setMeshes(shown); });
}

void MeshPresenter::load(const ProjectMesh& mesh) {
  workspace_.startOnBlobs(
      QString::fromStdString(mesh.name),
      [this, hash = mesh.mesh.value()](annotations::Blobs& blobs, Progress&) -> Jobs::Finish {
        const auto triangles = std::make_shared<const Mesh>(storedMesh(hash, blobs));
        return [this, hash, found = Loaded{triangles, triangles->box()}] {
          loaded_[hash] = found;
          follow();
          Q_EMIT loaded();
        };
      });
}

}  // namespace lucerna::app::gui
