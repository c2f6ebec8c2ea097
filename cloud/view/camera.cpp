#include "cloud/view/camera.h"

namespace lucerna::cloud {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

std::pair<double, double> headingAndPitch(StandardView view) {
  switch (view) {
    case StandardView::Top: return {0, -quarterTurn};
    case StandardView::Bottom: return {0, quarterTurn};
    case StandardView::Front: return {0, 0};
    case StandardView::Back: return {2 * quarterTurn, 0};
    case StandardView::Left: return {-quarterTurn, 0};
    case StandardView::Right: return {quarterTurn, 0};
    default: return {-quarterTurn / 3, -quarterTurn / 3};
  }
}

}  // namespace

Eigen::Matrix3d Camera::axes() const {
  const Vector right(std::cos(headingRadians), std::sin(headingRadians), 0);
  const Vector ahead =
      Vector(-right.y(), right.x(), 0) * std::cos(pitchRadians) + Vector::UnitZ() * std::sin(pitchRadians);
  Eigen::Matrix3d columns;
  columns << right, right.cross(ahead), -ahead;
  return columns;
}

Camera Camera::lookingAt(const Vector& target) const {
  const Vector sight = target - eye;
  if (sight.isZero(0)) return *this;
  Camera turned = *this;
  turned.headingRadians = std::atan2(-sight.x(), sight.y());
  turned.pitchRadians = std::atan2(sight.z(), sight.head<2>().norm());
  turned.focusMetres = sight.norm();
  return turned;
}

Camera Camera::turnedTo(StandardView view) const {
  Camera turned = *this;
  std::tie(turned.headingRadians, turned.pitchRadians) = headingAndPitch(view);
  turned.eye = focus() - turned.forward() * focusMetres;
  return turned;
}

Camera Camera::framing(const Box& box, double aspect) const {
  if (box.isEmpty()) return *this;
  constexpr double margin = 1.04;
  const double slope = std::tan(verticalFieldRadians / 2) / margin;
  const Eigen::Matrix3d toCamera = axes().transpose();
  double distance = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const Vector at = toCamera * (box.corner(static_cast<Box::CornerType>(corner)) - box.center());
    const double needed = std::max(std::abs(at.x()) / aspect, std::abs(at.y())) / slope;
    distance = std::max(distance, needed + (lens == Lens::Perspective ? at.z() : 0));
  }
  Camera moved = *this;
  moved.focusMetres = distance > 0 ? distance : 1;
  moved.eye = box.center() - forward() * moved.focusMetres;
  return moved;
}

}  // namespace lucerna::cloud
