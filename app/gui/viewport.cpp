#include "app/gui/viewport.h"

namespace lucerna::app::gui {

using namespace std::chrono_literals;

Viewport::Viewport(render::RenderOptions options) : options_(options) {
  setObjectName("viewport");
  setAccessibleName(tr("3D view"));
  setFormat(render::SceneView::surfaceFormat());
  setUpdateBehavior(
      QOpenGLWidget::PartialUpdate);  // Every frame fills every pixel, so nothing need clear them.
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(320, 240);
  rest_.setSingleShot(true);
  rest_.setInterval(150ms);
  connect(&rest_, &QTimer::timeout, this, [this] {
    Q_EMIT cameraRested();
    redraw();
  });
}

Viewport::~Viewport() {
  makeCurrent();
  scene_.reset();
}

void Viewport::setCamera(const cloud::Camera& camera) {
  if (std::exchange(camera_, camera) == camera) return;
  Q_EMIT cameraChanged();
  redraw();
}

void Viewport::setAppearance(const render::Appearance& appearance) {
  appearance_ = appearance;
  Q_EMIT appearanceChanged();
  redraw();
}

void Viewport::setClipping(const Clipping& clipping) {
  if (std::exchange(clipping_, clipping) == clipping) return;
  Q_EMIT clippingChanged();
  redraw();
}

cloud::View Viewport::view() const {
  const QSize pixels = size() * devicePixelRatioF();
  return {camera_, {pixels.width(), pixels.height()}, scene_ ? scene_->bounds() : Box(), clipping_.kept()};
}

cloud::Pixel Viewport::toPixel(QPointF widgetPosition) const {
  const QSize pixels = size() * devicePixelRatioF();
  return {widgetPosition.x() * pixels.width() / width(), widgetPosition.y() * pixels.height() / height()};
}

std::optional<QPointF> Viewport::toWidget(const Vector& place) const {
  const cloud::View now = view();
  const Vector at = now.project(place);
  if (at.z() < now.nearMetres()) return {};
  return QPointF(at.x(), at.y()) / devicePixelRatioF();
}

double Viewport::along(const Vector& start, const Vector& way, QPointF widgetPosition) const {
  const cloud::View now = view();
  const double depth = now.project(start).z();
  const Vector onRay = now.unproject(toPixel(widgetPosition), depth);
  const Vector ray = (now.unproject(toPixel(widgetPosition), 2 * depth) - onRay).normalized();
  const Vector across = way - ray * ray.dot(way);
  return across.dot(onRay - start) / across.dot(way);
}

void Viewport::change(const std::function<void(render::SceneView&)>& work) {
  inspect(work);
  redraw();
}

void Viewport::inspect(const std::function<void(render::SceneView&)>& work) {
  if (!scene_) return;
  if (!drawing_) makeCurrent();
  guarded([&] { work(*scene_); });
}

std::optional<render::Pick> Viewport::pick(QPointF widgetPosition) {
  std::optional<render::Pick> found;
  inspect(
      [&](render::SceneView& scene) { found = scene.points().pick(toPixel(widgetPosition), appearance_); });
  return found;
}

std::vector<AnnotationId> Viewport::labelsWithin(const QRect& area) const {
  if (!scene_) return {};
  return scene_->labels().within({area.topLeft() * devicePixelRatioF(), area.size() * devicePixelRatioF()});
}

void Viewport::initializeGL() {
  guarded([this] {
    scene_ = std::make_unique<render::SceneView>(
        options_, [this] { QMetaObject::invokeMethod(this, &Viewport::redraw, Qt::QueuedConnection); });
    const bool splats = scene_->method() == render::DrawMethod::Splats;
    const bool onCpu = splats && scene_->points().pool().device().processor() == cuda::Processor::Cpu;
    budget_.emplace(onCpu ? 40ms : 14ms, splats);
    Q_EMIT sceneCreated();
  });
}

void Viewport::paintGL() {
  if (!scene_) return;
  drawing_ = true;
  settled_ = true;  // Unless something asks for another frame.
  Q_EMIT aboutToDraw();
  guarded([this] { drawFrame(*scene_); });
  drawing_ = false;
}

void Viewport::drawFrame(render::SceneView& scene) {
  const auto start = std::chrono::steady_clock::now();
  render::PointScene& points = scene.points();
  appearance_.devicePixelRatio = devicePixelRatioF();
  const cloud::View now = view();
  const bool moved = now != points.frame().view;
  if (moved) budget_->startMoving();

  const render::Frame& frame = points.update(now, fixedBudget_.value_or(budget_->points()));
  scene.draw(appearance_, defaultFramebufferObject());
  if (moved) {
    budget_->adapt(frame, std::chrono::steady_clock::now() - start);
    rest_.start();
  }

  const bool canRefine = !fixedBudget_ && budget_->canRefine(frame, points.pool().capacityPoints());
  const bool refines = canRefine && frame.complete && !rest_.isActive();
  settled_ = settled_ && frame.complete && !canRefine && !rest_.isActive();
  if (refines) budget_->refine();
  if (refines || points.hasArrivals()) redraw();
  for (const std::string& failure : points.takeFailures()) Q_EMIT failed(QString::fromStdString(failure));
  Q_EMIT drawn(frame.points);
}

void Viewport::redraw() {
  settled_ = false;
  update();
}

void Viewport::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    Q_EMIT failed(QString::fromUtf8(error.what()));
  }
}

}  // namespace lucerna::app::gui
