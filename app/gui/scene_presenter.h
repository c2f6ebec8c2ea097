#pragma once

#include <set>

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Keeps the scene true to the document: its scans, a label for each visible annotation, and their regions,
/// of which the chosen one is active. Clicking a label chooses it.
class ScenePresenter : public QObject {
public:
  explicit ScenePresenter(Workspace& workspace);

  /// Whether every region that should be lit has been loaded.
  [[nodiscard]] bool isComplete() const { return waiting_.empty(); }

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void showScans();
  void showLabels();
  void showRegions();
  void showRegion(AnnotationId id);
  [[nodiscard]] std::optional<AnnotationId> labelAt(QPointF position);

  Document& document_;
  Viewport& viewport_;
  std::set<AnnotationId> lit_;
  std::multimap<ContentHash, AnnotationId> waiting_;
  std::optional<AnnotationId> active_;
};

}  // namespace lucerna::app::gui
