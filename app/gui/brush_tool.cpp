#include "app/gui/brush_tool.h"

#include <QMouseEvent>

#include "app/annotate.h"

namespace lucerna::app::gui {
namespace {

/// Dabs stand this many radii apart, which leaves a stroke's side smooth to a hundredth of the radius.
constexpr double dabSpacing = 0.25;
/// Bounds the work for one jump of the mouse.
constexpr double maxDabsAtOnce = 200;
constexpr std::size_t dabsPerLaunch = 12;

}  // namespace

BrushTool::BrushTool(Workspace& workspace, Navigation& navigation)
    : workspace_(workspace), viewport_(workspace.viewport), navigation_(navigation) {
  viewport_.installEventFilter(this);
  connect(&viewport_, &Viewport::cameraRested, this, &BrushTool::showCursor);
  connect(this, &BrushTool::changed, this, &BrushTool::showCursor);
}

void BrushTool::setShape(std::optional<cuda::BrushShape> shape) {
  end();
  if (shape && !shape_) fitRadiusToView();
  shape_ = shape;
  erases_ = erases_ && shape;
  navigation_.setLeftButtonTaken(shape.has_value());
  if (shape) {
    workspace_.hand.take(*this, tr("Drag paints  ·  Ctrl erases  ·  Right drag turns  ·  Enter names it"),
                         [this] { setShape({}); });
  } else {
    workspace_.hand.release(*this);
  }
  Q_EMIT changed();
}

void BrushTool::setErases(bool erases) {
  erases_ = erases;
  Q_EMIT changed();
}

void BrushTool::setRadiusMetres(double radiusMetres) {
  radiusMetres_ = std::clamp(radiusMetres, 1e-4, 1e4);
  Q_EMIT changed();
}

void BrushTool::fitRadiusToView() {
  const auto ahead = viewport_.pick(viewport_.rect().center());
  const double pixels = radiusOnScreen(ahead ? ahead->position : viewport_.camera().focus());
  if (pixels > 8 && pixels < 100) return;
  const double metres = radiusMetres_ * 30 / pixels;
  const double decade = std::pow(10, std::floor(std::log10(metres)));
  setRadiusMetres(std::round(metres / decade) * decade);
}

bool BrushTool::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!shape_) return false;
  switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: return useMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::Wheel: {
      const auto& wheel = *static_cast<QWheelEvent*>(event);
      if (!wheel.modifiers().testFlag(Qt::ControlModifier)) return false;
      setRadiusMetres(radiusMetres_ * std::pow(1.15, wheel.angleDelta().y() / 120.0));
      return true;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
      if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Control) return false;
      controlHeld_ = event->type() == QEvent::KeyPress;
      showCursor();
      return false;
    case QEvent::Leave:
      if (!stroke_) cursor_.reset();
      showCursor();
      return false;
    case QEvent::FocusOut: end(); return false;
    case QEvent::ShortcutOverride:  // An undo in mid-stroke would be painted over.
      if (stroke_) event->accept();
      return false;
    default: return false;
  }
}

bool BrushTool::useMouse(const QMouseEvent& event) {
  const QPointF from = std::exchange(cursor_, event.position()).value_or(event.position());
  controlHeld_ = event.modifiers().testFlag(Qt::ControlModifier);
  const bool left = event.button() == Qt::LeftButton;
  if (left && event.type() != QEvent::MouseButtonRelease) {
    begin();
    extend(event.position(), event.position());
  } else {
    extend(from, event.position());
    if (left) end();
  }
  showCursor();
  return left || event.buttons().testFlag(Qt::LeftButton);
}

void BrushTool::begin() {
  Document& document = workspace_.document;
  document.collectEdits();
  const Annotation* chosen = document.chosen();
  Stroke stroke{chosen != nullptr ? *chosen : nextAnnotation(document.notes().annotations.all()),
                chosen == nullptr,
                {},
                operation()};
  workspace_.banner.attempt([&] {
    if (stroke.annotation.region) stroke.region = document.media().regionNow(*stroke.annotation.region);
    stroke_ = std::move(stroke);
  });
}

void BrushTool::extend(QPointF from, QPointF to) {
  if (!stroke_) return;
  std::vector<Vector> centres;
  const QLineF path(from, to);
  for (double along = 0;;) {
    const auto picked = viewport_.pick(along < path.length() ? path.pointAt(along / path.length()) : to);
    auto& last = stroke_->lastDab;
    if (picked && (!last || (picked->position - *last).norm() > radiusMetres_ * dabSpacing / 2)) {
      if (!last && stroke_->isNew) {
        stroke_->annotation.position = workspace_.document.site().world.toWorld(picked->position);
      }
      last = centres.emplace_back(picked->position);
    }
    if (along >= path.length()) break;
    along += std::max(
        {1.0, path.length() / maxDabsAtOnce, picked ? radiusOnScreen(picked->position) * dabSpacing : 4});
  }

  viewport_.change([&](render::SceneView& scene) {
    cuda::Dabs some = dabs(stroke_->operation);
    Box changed;
    for (std::span<const Vector> left = centres; !left.empty(); left = left.subspan(some.centres.size())) {
      some.centres.assign(left.begin(),
                          left.begin() + static_cast<std::ptrdiff_t>(std::min(left.size(), dabsPerLaunch)));
      stroke_->region = scene.points().painted(stroke_->region, some);
      changed.extend(some.reach(Transform::Identity()));
    }
    const render::Highlight lit{stroke_->region, workspace_.document.notes().colourOf(stroke_->annotation),
                                render::Emphasis::Active};
    if (!centres.empty()) scene.points().highlights().set(stroke_->annotation.id, lit, changed);
  });
}

void BrushTool::end() {
  std::optional<Stroke> stroke = std::exchange(stroke_, {});
  if (!stroke || !stroke->lastDab) return;
  Document& document = workspace_.document;
  if (stroke->isNew && stroke->region.empty()) {
    viewport_.change(
        [&](render::SceneView& scene) { scene.points().highlights().remove(stroke->annotation.id); });
    return;
  }
  Annotation painted = stroke->annotation;
  painted.visible = true;
  painted.region =
      stroke->region.empty() ? std::nullopt : std::optional(document.storeRegion(stroke->region));
  document.choose(painted.id);
  workspace_.edits.change(stroke->isNew ? std::nullopt : std::optional(stroke->annotation), painted,
                          stroke->operation == cuda::SetOperation::Add ? tr("Paint") : tr("Erase"));
  Q_EMIT strokeEnded(painted.id);
}

void BrushTool::showCursor() {
  std::optional<cuda::Dabs> shown;
  if (const auto picked = shape_ && cursor_ ? viewport_.pick(*cursor_) : std::nullopt) {
    shown = dabs(stroke_ ? stroke_->operation : operation());
    shown->centres = {picked->position};
  }
  if (std::exchange(cursorIsShown_, shown.has_value()) || shown) {
    viewport_.change([&](render::SceneView& scene) { scene.setBrush(shown); });
  }
}

cuda::Dabs BrushTool::dabs(cuda::SetOperation operation) const {
  // A box stands upright, as walls do, and faces the camera.
  const Eigen::AngleAxisd facing(viewport_.camera().headingRadians, Vector::UnitZ());
  return {*shape_, operation, radiusMetres_, facing.matrix()};
}

cuda::SetOperation BrushTool::operation() const {
  return erases_ != controlHeld_ ? cuda::SetOperation::Subtract : cuda::SetOperation::Add;
}

double BrushTool::radiusOnScreen(const Vector& centre) const {
  const cloud::View view = viewport_.view();
  return radiusMetres_ / view.pixelMetres(view.project(centre).z()) / viewport_.devicePixelRatioF();
}

}  // namespace lucerna::app::gui
