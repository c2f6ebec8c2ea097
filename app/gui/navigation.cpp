#include "app/gui/navigation.h"

#include <QGuiApplication>
#include <QMouseEvent>

#include "cloud/view/camera_moves.h"
#include "render/walking.h"

namespace lucerna::app::gui {
namespace {

constexpr double flightMilliseconds = 500;
constexpr double radiansPerPixel = 0.005;
constexpr double walkingMetresPerSecond = 1.8;

/// Right, up and forward; zero for a key that does not move.
Vector directionOf(int key) {
  switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up: return {0, 0, 1};
    case Qt::Key_S:
    case Qt::Key_Down: return {0, 0, -1};
    case Qt::Key_D:
    case Qt::Key_Right: return {1, 0, 0};
    case Qt::Key_A:
    case Qt::Key_Left: return {-1, 0, 0};
    case Qt::Key_E:
    case Qt::Key_PageUp: return {0, 1, 0};
    case Qt::Key_Q:
    case Qt::Key_PageDown: return {0, -1, 0};
    default: return Vector::Zero();
  }
}

}  // namespace

Navigation::Navigation(Viewport& viewport) : viewport_(viewport) {
  viewport.installEventFilter(this);
  connect(&viewport, &Viewport::aboutToDraw, this, &Navigation::advance);
}

void Navigation::setMotion(Motion motion) {
  if (std::exchange(motion_, motion) != motion) Q_EMIT motionChanged(motion);
}

void Navigation::flyTo(const cloud::Camera& camera) {
  flight_ = {viewport_.camera(), camera, {}};
  flight_->clock.start();
  viewport_.redraw();
}

void Navigation::jumpTo(const cloud::Camera& camera) {
  flight_.reset();
  viewport_.setCamera(camera);
}

bool Navigation::eventFilter(QObject* /*watched*/, QEvent* event) {
  switch (event->type()) {
    case QEvent::MouseButtonPress:
      lastPosition_ = static_cast<QMouseEvent*>(event)->position();
      grabbed_ = placeAt(lastPosition_);
      return true;
    case QEvent::MouseButtonDblClick: focusAt(static_cast<QMouseEvent*>(event)->position()); return true;
    case QEvent::MouseMove: drag(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel: scroll(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return holdKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: heldKeys_.clear(); return false;
    default: return false;
  }
}

void Navigation::drag(const QMouseEvent& event) {
  if (event.buttons() == Qt::NoButton) return;
  const QPointF delta = event.position() - std::exchange(lastPosition_, event.position());
  const Qt::MouseButton turning = leftButtonTaken_ ? Qt::RightButton : Qt::LeftButton;
  cloud::Camera camera = viewport_.camera();
  if (event.buttons() != turning || event.modifiers().testFlag(Qt::ShiftModifier)) {
    const cloud::View view = viewport_.view();
    const double metres = view.pixelMetres(view.project(grabbed_).z()) * viewport_.devicePixelRatioF();
    camera.eye += camera.axes() * Vector(-delta.x(), delta.y(), 0) * metres;
  } else if (motion_ == Motion::Orbit) {
    camera = orbited(camera, camera.focus(), -delta.x() * radiansPerPixel, -delta.y() * radiansPerPixel);
  } else {
    camera = turned(camera, -delta.x() * radiansPerPixel / 2, -delta.y() * radiansPerPixel / 2);
  }
  jumpTo(camera);
}

void Navigation::scroll(const QWheelEvent& event) {
  const double notches = event.angleDelta().y() / 120.0;
  const cloud::Camera& camera = viewport_.camera();
  if (motion_ == Motion::Orbit || camera.lens == cloud::Lens::Orthographic) {
    jumpTo(zoomed(camera, placeAt(event.position()), std::pow(0.82, notches)));
  } else {
    step({0, 0, 1}, notches * (motion_ == Motion::Walk ? 0.4 : camera.focusMetres / 8));
  }
}

void Navigation::focusAt(QPointF position) {
  const auto picked = viewport_.pick(position);
  if (!picked) return;
  cloud::Camera camera = viewport_.camera();
  if (camera.lens == cloud::Lens::Perspective) {
    camera = camera.lookingAt(picked->position);
  } else {
    camera.eye += picked->position - camera.focus();
  }
  flyTo(motion_ == Motion::Walk ? camera : zoomed(camera, picked->position, 0.6));
}

bool Navigation::holdKey(const QKeyEvent& event) {
  if (directionOf(event.key()).isZero()) return false;
  if (event.isAutoRepeat()) return true;
  if (event.type() == QEvent::KeyRelease) {
    heldKeys_.erase(event.key());
  } else {
    if (heldKeys_.empty()) keyClock_.start();
    heldKeys_.insert(event.key());
    viewport_.redraw();
  }
  return true;
}

void Navigation::advance() {
  if (!heldKeys_.empty()) {
    Vector direction = Vector::Zero();
    for (const int key : heldKeys_) direction += directionOf(key);
    const double seconds = std::min(0.2, static_cast<double>(keyClock_.nsecsElapsed()) * 1e-9);
    keyClock_.start();
    const double hurry = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 3 : 1;
    const double speed =
        motion_ == Motion::Walk ? walkingMetresPerSecond : 0.6 * viewport_.camera().focusMetres;
    step(direction.normalized(), seconds * speed * hurry);
  } else if (flight_) {
    const double fraction = static_cast<double>(flight_->clock.elapsed()) / flightMilliseconds;
    viewport_.setCamera(between(flight_->from, flight_->to, fraction));
    if (fraction >= 1) flight_.reset();
  }
  if (flight_ || !heldKeys_.empty()) viewport_.redraw();
}

void Navigation::step(const Vector& rightUpForward, double metres) {
  cloud::Camera camera = viewport_.camera();
  const Vector by = rightUpForward * metres;
  const Vector right = camera.axes().col(0);
  if (motion_ == Motion::Walk) {
    const Vector level = right * by.x() + Vector::UnitZ().cross(right) * by.z();
    viewport_.inspect(
        [&](render::SceneView& scene) { camera.eye = walked(scene.points(), camera.eye, level); });
  } else {
    camera.eye += right * by.x() + Vector::UnitZ() * by.y() + camera.forward() * by.z();
  }
  jumpTo(camera);
}

Vector Navigation::placeAt(QPointF position) {
  const cloud::View view = viewport_.view();
  const auto picked = viewport_.pick(position);
  const double depth = view.project(picked ? picked->position : view.camera().focus()).z();
  return view.unproject(viewport_.toPixel(position), depth);
}

}  // namespace lucerna::app::gui
