#include "core/clipping.h"

namespace lucerna {

Eigen::Matrix3d ClipBox::axes() const {
  return Eigen::AngleAxisd(headingRadians, Vector::UnitZ()).toRotationMatrix();
}

HalfSpaces Clipping::kept() const {
  HalfSpaces space;
  const auto cut = [&](const Vector& point, const Vector& outwards) {
    space.inwardPlanes.emplace_back(-outwards.x(), -outwards.y(), -outwards.z(), outwards.dot(point));
  };
  for (int face = 0; box && face < 6; ++face) {
    const Vector outwards = box->axes().col(face / 2) * (face % 2 == 0 ? -1 : 1);
    cut(box->centre + outwards * box->sizeMetres[face / 2] / 2, outwards);
  }
  for (const ClipPlane& plane : planes) cut(plane.point, plane.normal);
  return space;
}

Clipping Clipping::scaled(const Vector& factors) const {
  Clipping other = *this;
  if (other.box) other.box->centre.array() *= factors.array();
  for (ClipPlane& plane : other.planes) plane.point.array() *= factors.array();
  return other;
}

}  // namespace lucerna
