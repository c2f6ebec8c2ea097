#pragma once

#include <QRect>

#include "render/points/point_scene.h"

namespace lucerna::render {

/// A way to get a scene's points into a window. The scene's pool is made of SharedBuffers.
class PointDrawer {
public:
  virtual ~PointDrawer() = default;

  /// Draws the scene's last frame off screen, as far as it has changed.
  virtual void draw(const Appearance& appearance) = 0;
  /// The picture's depths in metres, or glsl::noDepth. The pixels lie inside it.
  [[nodiscard]] virtual std::vector<float> depthsAt(std::span<const cloud::Pixel> pixels) = 0;
  /// Writes the picture's colours to the bound framebuffer, and its depths at least within `solids`.
  virtual void show(const Appearance& appearance, const QRect& solids) = 0;
};

/// With the splat kernels: the fastest way on CUDA, and with software OpenGL.
[[nodiscard]] std::unique_ptr<PointDrawer> splatDrawer(PointScene& scene);
/// With GL_POINTS: the fastest way on other graphics cards.
[[nodiscard]] std::unique_ptr<PointDrawer> glPointsDrawer(PointScene& scene);

}  // namespace lucerna::render
