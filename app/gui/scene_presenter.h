#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Keeps the scene's points true to the document: its scans, and the regions of the visible annotations, of
/// which the chosen ones are active. Of very many, only those nearest to the camera are lit, or even loaded.
class ScenePresenter : public QObject {
public:
  explicit ScenePresenter(Workspace& workspace);

  /// Lights the annotation's region as the document has it, whatever has been put in its place.
  void restore(AnnotationId id);

private:
  /// What a highlight was made from.
  struct Lit {
    ContentHash region;
    Colour colour;
    render::Emphasis emphasis;
    annotations::Priority priority;

    friend bool operator==(const Lit&, const Lit&) = default;
  };

  [[nodiscard]] bool lights(const Annotation& annotation) const;
  void showScans();
  void showNearest();
  void show(const std::set<AnnotationId>& ids);
  void show(render::Highlights& highlights, AnnotationId id);

  Document& document_;
  const ScanDisplay& display_;
  Viewport& viewport_;
  std::map<AnnotationId, std::optional<Lit>> lit_;  ///< None while its first region is loading.
  std::multimap<ContentHash, AnnotationId> waiting_;
  std::set<AnnotationId> active_;
  bool leavesSomeOut_ = false;
  bool lightsOnlyActive_ = false;  ///< Tints would falsify the colours of a field.
};

}  // namespace lucerna::app::gui
