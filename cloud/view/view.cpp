#include "cloud/view/view.h"

namespace lucerna::cloud {

View::View(const Camera& camera, PixelSize size, const Box& scene, HalfSpaces kept)
    : camera_(camera), size_(size), kept_(std::move(kept)), axes_(camera.axes()), origin_(camera.eye) {
  const Box seen = Box(scene).extend(camera.focus());
  const Vector forward = camera.forward();
  const double middle = forward.dot(seen.center() - camera.eye);
  const double reach = forward.cwiseAbs().dot(seen.sizes()) / 2 + camera.focusMetres;
  pixel_ = 2 * std::tan(camera.verticalFieldRadians / 2) / size.height;
  if (isPerspective()) {
    nearMetres_ = camera.focusMetres / 200;
    farMetres_ = middle + reach;
  } else {
    pixel_ *= camera.focusMetres;
    origin_ += forward * (middle - reach);
    nearMetres_ = camera.focusMetres / 200;
    farMetres_ = 2 * reach;
  }
}

Eigen::Matrix4d View::toPicture(const Transform& toScene) const {
  // Subtracting first keeps the large coordinates out of the products.
  Eigen::Matrix<double, 3, 4> fromOrigin = toScene.affine();
  fromOrigin.col(3) -= origin_;
  const Eigen::Matrix<double, 3, 4> toCamera = axes_.transpose() * fromOrigin;

  Eigen::Matrix4d rows;
  rows.row(3) = -toCamera.row(2);
  rows.row(2) = isPerspective() ? Eigen::RowVector4d(rows.row(3)) : Eigen::RowVector4d(0, 0, 0, 1);
  rows.row(0) = rows.row(2) * (size_.width / 2.0) + toCamera.row(0) / pixel_;
  rows.row(1) = rows.row(2) * (size_.height / 2.0) - toCamera.row(1) / pixel_;
  return rows;
}

Vector View::project(const Vector& place) const {
  const Vector at = axes_.transpose() * (place - origin_);
  const double metres = pixelMetres(-at.z());
  return {size_.width / 2.0 + at.x() / metres, size_.height / 2.0 - at.y() / metres, -at.z()};
}

Vector View::unproject(const Pixel& pixel, double depth) const {
  const double metres = pixelMetres(depth);
  return origin_ + axes_ * Vector((pixel.x() - size_.width / 2.0) * metres,
                                  (size_.height / 2.0 - pixel.y()) * metres, -depth);
}

Frustum View::frustum(const Transform& toScene, const Eigen::AlignedBox2d& pixels) const {
  const Eigen::Matrix4d rows = toPicture(toScene);
  Frustum seen = kept_.before(toScene);
  seen.inwardPlanes.insert(
      seen.inwardPlanes.end(),
      {rows.row(0) - pixels.min().x() * rows.row(2), pixels.max().x() * rows.row(2) - rows.row(0),
       rows.row(1) - pixels.min().y() * rows.row(2), pixels.max().y() * rows.row(2) - rows.row(1),
       rows.row(3) - Eigen::RowVector4d(0, 0, 0, nearMetres_)});
  return seen;
}

Frustum View::frustum(const Transform& toScene) const {
  return frustum(toScene, {Pixel::Zero(), Pixel(size_.width, size_.height)});
}

}  // namespace lucerna::cloud
