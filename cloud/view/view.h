#pragma once

#include "cloud/view/camera.h"
#include "core/half_spaces.h"

namespace lucerna::cloud {

struct PixelSize {
  int width = 1;
  int height = 1;

  [[nodiscard]] double aspect() const { return static_cast<double>(width) / height; }
  [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(width) * height; }
  friend bool operator==(const PixelSize&, const PixelSize&) = default;
};

/// A place in a picture, in device pixels from its top left corner.
using Pixel = Eigen::Vector2d;

/// The space behind a rectangle of the picture, less what is clipped away.
using Frustum = HalfSpaces;

/// A camera with a picture: what ties places in the scene to pixels and depths.
class View {
public:
  View() = default;
  /// `scene` is a box around all that will be drawn. An orthographic view shows it also behind the camera.
  /// It shows only what is `kept`, which has twelve planes at most.
  View(const Camera& camera, PixelSize size, const Box& scene, HalfSpaces kept = {});

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] const HalfSpaces& kept() const { return kept_; }
  [[nodiscard]] PixelSize size() const { return size_; }
  [[nodiscard]] bool isPerspective() const { return camera_.lens == Lens::Perspective; }
  /// Where depths count from.
  [[nodiscard]] const Vector& origin() const { return origin_; }
  [[nodiscard]] double nearMetres() const { return nearMetres_; }
  [[nodiscard]] double farMetres() const { return farMetres_; }
  /// How wide a pixel is at this depth.
  [[nodiscard]] double pixelMetres(double depth) const { return isPerspective() ? depth * pixel_ : pixel_; }

  /// Rows that give x and y in pixels, each times the divisor; the divisor; and the depth.
  [[nodiscard]] Eigen::Matrix4d toPicture(const Transform& toScene) const;
  /// Pixel x, pixel y and depth. The pixel means nothing where the depth is below `nearMetres`.
  [[nodiscard]] Vector project(const Vector& place) const;
  [[nodiscard]] Vector unproject(const Pixel& pixel, double depth) const;

  /// In the frame that `toScene` starts from.
  [[nodiscard]] Frustum frustum(const Transform& toScene, const Eigen::AlignedBox2d& pixels) const;
  [[nodiscard]] Frustum frustum(const Transform& toScene) const;

  friend bool operator==(const View&, const View&) = default;

private:
  Camera camera_;
  PixelSize size_;
  HalfSpaces kept_;
  Eigen::Matrix3d axes_ = Eigen::Matrix3d::Identity();
  Vector origin_ = Vector::Zero();
  double pixel_ = 1;  ///< Metres, and with a perspective lens at a depth of one.
  double nearMetres_ = 1;
  double farMetres_ = 2;
};

}  // namespace lucerna::cloud
