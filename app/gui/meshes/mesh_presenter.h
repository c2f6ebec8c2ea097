#pragma once

#include "app/gui/workspace.h"
#include "app/project_meshes.h"

namespace lucerna::app::gui {

/// Loads the project's meshes, and keeps the scene's in step with them. It lives as long as the document.
class MeshPresenter : public QObject {
  Q_OBJECT

public:
  static constexpr Colour plain{214, 200, 176, 255};

  explicit MeshPresenter(Workspace& workspace);
  [[nodiscard]] static MeshPresenter& of(Workspace& workspace) {
    return *workspace.document.findChild<MeshPresenter*>();
  }

  /// Null until it has been loaded.
  [[nodiscard]] std::shared_ptr<const Mesh> trianglesOf(const ProjectMesh& mesh) const;
  /// In the scene. Empty until it has been loaded.
  [[nodiscard]] Box boundsOf(const ProjectMesh& mesh) const;
  /// Shows these too, in the place of some of the project's.
  void showPosed(std::vector<render::PlacedMesh> posed, std::set<Uuid> replaced);

Q_SIGNALS:
  void loaded();

private:
  struct Loaded {
    std::shared_ptr<const Mesh> mesh;
    Box box;
  };

  void follow();
  void load(const ProjectMesh& mesh);

  Workspace& workspace_;
  std::map<ContentHash, Loaded> loaded_;
  std::vector<render::PlacedMesh> posed_;
  std::set<Uuid> replaced_;
};

}  // namespace lucerna::app::gui
