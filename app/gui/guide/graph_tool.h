#pragma once

#include "app/gui/guide/guide.h"

namespace lucerna::app::gui {

/// Shows the guidance graph, and edits it in the scene. A click on the scan adds a waypoint, linked to the
/// chosen one; a click on a link splits it; a click on a waypoint chooses it, or with Shift links or parts it
/// and the chosen one; and a waypoint can be dragged.
class GraphTool : public QObject {
  Q_OBJECT

public:
  GraphTool(Workspace& workspace, Wayfinder& wayfinder);

  void setEditing(bool editing);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  using Node = Network::Node;
  /// A waypoint, or a place on the link between two.
  struct Hit {
    Node a;
    Node b;
    Vector place;
  };

  void draw();
  [[nodiscard]] std::optional<Hit> hitAt(QPointF at);
  /// The floor that the mouse points at, or is nearest to.
  [[nodiscard]] std::optional<Vector> floorAt(QPointF at);
  [[nodiscard]] Waypoint waypointOf(Node node) const;
  void click(const QMouseEvent& event);
  void endDrag();
  void removeChosen();

  Workspace& workspace_;
  Wayfinder& wayfinder_;
  QAction* show_;
  QAction* edit_;
  bool isEditing_ = false;
  std::optional<QPointF> pressedAt_;
  std::optional<Waypoint> grabbed_;
  std::optional<Vector> draggedTo_;
};

}  // namespace lucerna::app::gui
