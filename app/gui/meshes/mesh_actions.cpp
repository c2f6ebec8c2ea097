#include "app/gui/meshes/mesh_actions.h"

#include <QFileDialog>

#include "app/gui/meshes/mesh_presenter.h"
#include "app/gui/paths.h"

namespace lucerna::app::gui {

std::vector<std::filesystem::path> askForMeshes(QWidget& parent) {
  const QString patterns = "*.obj *.stl *.off *.ply *.gltf *.glb";
  const QStringList files = QFileDialog::getOpenFileNames(
      &parent, QObject::tr("Open Meshes"), {},
      QObject::tr("Meshes (%1);;All files (*)").arg(patterns + ' ' + patterns.toUpper()));
  std::vector<std::filesystem::path> paths(files.size());
  std::ranges::transform(files, paths.begin(), [](const QString& file) { return toPath(file); });
  return paths;
}

void addMesh(Workspace& workspace, const std::filesystem::path& file) {
  workspace.startOnBlobs(
      toText(file.filename()),
      [&workspace, file, world = workspace.document.site().world](annotations::Blobs& blobs,
                                                                  Progress&) -> Jobs::Finish {
        return [&workspace, world, mesh = importMesh(file, world, blobs)]() mutable {
          const Box scans = workspace.document.site().mainBounds();
          if (!scans.isEmpty() &&
              scans.exteriorDistance(world.toScene(mesh.position)) > 10 * scans.diagonal().norm()) {
            const auto ahead = workspace.viewport.pick(workspace.viewport.rect().center());
            mesh.position = world.toWorld(ahead ? ahead->position : scans.center());
            workspace.banner.inform(QObject::tr("The coordinates of '%1' are far from the scans, so it has "
                                                "been put in view. Place it under Details.")
                                        .arg(QString::fromStdString(mesh.name)));
          }
          workspace.edits.apply({.meshes = {{{}, mesh}}}, QObject::tr("Add Mesh"));
          workspace.document.choose(mesh.id);
        };
      });
}

}  // namespace lucerna::app::gui
