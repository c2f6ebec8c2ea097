#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Keeps a label in the scene for each visible annotation.
class LabelPresenter : public QObject {
public:
  explicit LabelPresenter(Workspace& workspace);

  /// Shows the annotation like this, until the document next changes it.
  void preview(const Annotation& annotation);

private:
  void showAll();
  void show(const std::set<AnnotationId>& ids);
  void followChoice();
  [[nodiscard]] render::Label labelOf(const Annotation& annotation);

  Document& document_;
  Viewport& viewport_;
  std::set<AnnotationId> chosen_;
  std::map<std::string, std::shared_ptr<const render::IconMesh>> meshes_;  ///< By type.
  Vector metresPerUnit_ = Vector::Ones();
};

}  // namespace lucerna::app::gui
