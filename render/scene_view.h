#pragma once

#include <QSurfaceFormat>

#include "render/graph_picture.h"
#include "render/labels/labels.h"
#include "render/placed_mesh.h"
#include "render/points/point_scene.h"

namespace lucerna::render {

enum class DrawMethod { Auto, Splats, GlPoints };

struct RenderOptions {
  cuda::DeviceChoice device = cuda::DeviceChoice::Auto;
  DrawMethod method = DrawMethod::Auto;
  std::optional<std::size_t> poolBytes;  ///< By default, what suits the device.
};

/// The OpenSceneGraph scene of a window: points, meshes, brush, guidance graph and labels.
/// It is made, used and destroyed with one OpenGL context current.
class SceneView {
public:
  /// What that context must be made with.
  [[nodiscard]] static QSurfaceFormat surfaceFormat();

  /// `onLoaded` is as for PointScene.
  SceneView(const RenderOptions& options, std::function<void()> onLoaded);
  SceneView(const SceneView&) = delete;
  SceneView& operator=(const SceneView&) = delete;
  ~SceneView();

  [[nodiscard]] PointScene& points();
  /// Never `Auto`.
  [[nodiscard]] DrawMethod method() const;
  /// Whether kernels work on the vertex buffers in place.
  [[nodiscard]] bool usesInterop() const;

  void setBrush(const std::optional<cuda::Dabs>& brush);
  void setGraph(const GraphPicture& graph);
  void setMeshes(std::span<const PlacedMesh> meshes);
  /// Of the points and the meshes.
  [[nodiscard]] Box bounds() const;
  [[nodiscard]] Labels& labels();

  /// Draws the last frame of `points()` and all else into a framebuffer of its size, and waits for that.
  void draw(const Appearance& appearance, unsigned framebuffer);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lucerna::render
