#pragma once

#include <QOpenGLWidget>
#include <QTimer>

#include "core/clipping.h"
#include "render/point_budget.h"
#include "render/scene_view.h"

namespace lucerna::app::gui {

/// The 3D view. It draws when something has changed, refines at rest, and then idles.
/// It takes no input itself: features filter its events.
class Viewport : public QOpenGLWidget {
  Q_OBJECT

public:
  explicit Viewport(render::RenderOptions options);
  ~Viewport() override;

  [[nodiscard]] const cloud::Camera& camera() const { return camera_; }
  void setCamera(const cloud::Camera& camera);
  [[nodiscard]] const render::Appearance& appearance() const { return appearance_; }
  void setAppearance(const render::Appearance& appearance);

  [[nodiscard]] const Clipping& clipping() const { return clipping_; }
  void setClipping(const Clipping& clipping);

  /// That of the camera as it is now.
  [[nodiscard]] cloud::View view() const;
  [[nodiscard]] cloud::Pixel toPixel(QPointF widgetPosition) const;
  /// Where a place in the scene shows, unless it is behind the camera.
  [[nodiscard]] std::optional<QPointF> toWidget(const Vector& place) const;

  /// How far along a line, whose `way` has length 1, it comes nearest to the ray under a position in the
  /// widget.
  [[nodiscard]] double along(const Vector& start, const Vector& way, QPointF widgetPosition) const;

  void redraw();
  /// Runs `work` with the GL context current and redraws. Does nothing before `sceneCreated`.
  void change(const std::function<void(render::SceneView&)>& work);
  /// The same, without redrawing.
  void inspect(const std::function<void(render::SceneView&)>& work);
  [[nodiscard]] std::optional<render::Pick> pick(QPointF widgetPosition);

  /// The annotations whose labels reach into an area of the widget, the most important first.
  [[nodiscard]] std::vector<AnnotationId> labelsWithin(const QRect& area) const;

  /// Draws up to so many points, whatever time that takes. For benchmarks.
  void fixPointBudget(std::uint64_t points) { fixedBudget_ = points; }
  /// Whether the picture is final: the camera rests, and nothing is left to load.
  [[nodiscard]] bool isSettled() const { return settled_; }

Q_SIGNALS:
  void sceneCreated();
  void cameraChanged();
  void clippingChanged();
  void appearanceChanged();
  /// The last moment to move the camera for a frame.
  void aboutToDraw();
  void drawn(quint64 points);
  void cameraRested();
  void failed(const QString& message);

protected:
  void initializeGL() override;
  void paintGL() override;

private:
  void drawFrame(render::SceneView& scene);
  void guarded(const std::function<void()>& work);

  render::RenderOptions options_;
  cloud::Camera camera_;
  render::Appearance appearance_;
  Clipping clipping_;
  std::unique_ptr<render::SceneView> scene_;
  std::optional<render::PointBudget> budget_;
  std::optional<std::uint64_t> fixedBudget_;
  QTimer rest_;
  bool settled_ = false;
  bool drawing_ = false;
};

}  // namespace lucerna::app::gui
