#pragma once

#include "app/gui/viewport.h"

namespace lucerna::app::gui {

/// Handles in the view that move a place in the scene: an arrow along each axis, and a ring that slides over
/// the scan. Its tool hands it the mouse.
class Manipulator : public QWidget {
public:
  explicit Manipulator(Viewport& viewport);

  /// Shows it there, or hides it.
  void setPlace(const std::optional<Vector>& place);

  /// Starts a drag, if there is a handle at this position in the view.
  bool grab(QPointF at);
  [[nodiscard]] bool isGrabbed() const { return drag_.has_value(); }
  /// Follows the mouse, and returns the new place.
  Vector dragTo(QPointF at);
  void drop() { drag_.reset(); }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  struct Drag {
    std::optional<int> axis;  ///< None for the ring.
    Vector start;
    double grabbedAlong;
  };

  void follow();
  /// In the view. None if the place is behind the camera.
  [[nodiscard]] std::optional<QPointF> centre() const;
  /// From the centre to the arrow's tip. None if it points too nearly at the viewer to be dragged.
  [[nodiscard]] std::optional<QPointF> arrow(int axis) const;

  Viewport& viewport_;
  std::optional<Vector> place_;
  std::optional<Drag> drag_;
};

}  // namespace lucerna::app::gui
