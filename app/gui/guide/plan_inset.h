#pragma once

#include "app/gui/guide/guide.h"

namespace lucerna::app::gui {

/// A small plan with north up: the walls and ways of the floor that the camera is on, the route, and the
/// camera.
class PlanInset : public QWidget {
  Q_OBJECT

public:
  PlanInset(Workspace& workspace, Guide& guide);

  /// Such as "Floor 1 of 2", counted from the lowest. Empty where there is just one.
  [[nodiscard]] QString floorName() const;

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  void follow();
  void drawBackground();
  [[nodiscard]] QPointF toPlan(const Vector& place) const;

  Workspace& workspace_;
  Guide& guide_;
  Box graphBounds_;
  std::vector<double> floors_;
  QPixmap background_;
  Vector drawnFor_ = Vector::Zero();  ///< The eye.
  Vector centre_ = Vector::Zero();
  double pointsPerMetre_ = 1;
  QElapsedTimer sinceUpdate_;
};

}  // namespace lucerna::app::gui
