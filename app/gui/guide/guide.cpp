#include "app/gui/guide/guide.h"

#include <QApplication>
#include <QMouseEvent>

#include "cloud/view/camera_moves.h"
#include "render/vantage.h"

namespace lucerna::app::gui {
namespace {

constexpr double lookRadiansPerPoint = 0.003;
constexpr double keyRadiansPerSecond = 1.5;

}  // namespace

Guide::Guide(Workspace& workspace)
    : workspace_(workspace),
      viewport_(workspace.viewport),
      wayfinder_(workspace.document),
      walker_(workspace.viewport) {
  viewport_.installEventFilter(this);
  connect(&viewport_, &Viewport::aboutToDraw, this, &Guide::turn);
  connect(&wayfinder_, &Wayfinder::failed, &workspace.banner, &Banner::warn);
  connect(&wayfinder_, &Wayfinder::guidanceChanged, this, [this] {
    if (!hasGraph()) setOn(false);
    Q_EMIT changed();
  });
  connect(&walker_, &Walker::changed, this, &Guide::changed);
  connect(&viewport_, &Viewport::cameraRested, this, &Guide::changed);
}

void Guide::setOn(bool on, const QString& hint) {
  turning_ = 0;
  if (on) {
    workspace_.hand.take(*this, hint, [this] { setOn(false); }, Qt::ArrowCursor);
  } else if (isOn_) {
    walker_.stop();
    workspace_.hand.release(*this);
  }
  isOn_ = on;
  Q_EMIT changed();
}

void Guide::goToNearestWaypoint() {
  const cloud::Camera& from = viewport_.camera();
  const std::optional<Network::Node> inSight = guidance().anchorInSight(from.eye);
  cloud::Camera there{guidance().eyeAt(inSight ? *inSight : guidance().startFor(from.eye)),
                      from.headingRadians, -0.06, 3};
  // A small thing is looked down on, and not over.
  if (const Box site = workspace_.document.site().mainBounds();
      there.eye.z() > site.max().z() && site.diagonal().norm() < 10)
    there = there.lookingAt(site.center());
  if (inSight && from.lens == cloud::Lens::Perspective) return goTo(there, {});
  // From outside there is no way in but through the rock.
  const std::vector<Guidance::Way> ways = guidance().waysFrom(there.eye);
  walker_.cutTo(ways.empty() ? there : there.lookingAt(there.eye + ways.front().direction * 3));
}

void Guide::follow(const Guidance::Way& way, bool backwards) {
  walker_.go(guidance().walk(viewport_.camera(), way.nodes, backwards));
}

bool Guide::takeTo(AnnotationId id) {
  const Annotation* annotation = workspace_.document.find(id);
  if (annotation == nullptr) return false;
  const Vector place = workspace_.document.site().world.toScene(annotation->position);
  const std::optional<Network::Node> anchor = guidance().anchorOf(id);
  if (hasGraph() && !anchor) return false;

  std::optional<cloud::Journey> journey;
  if (anchor) {
    if (!guidance().anchorInSight(viewport_.camera().eye)) {
      walker_.cutTo({guidance().eyeAt(guidance().startFor(viewport_.camera().eye)),
                     viewport_.camera().headingRadians, 0, 3});
    }
    journey = guidance().journey(viewport_.camera(), guidance().viewOf(place, *anchor), anchor);
  } else {
    viewport_.inspect([&](render::SceneView& scene) {
      journey.emplace(viewport_.camera(), vantage(scene.points(), viewport_.camera(), Box(place),
                                                  viewport_.view().size().aspect()));
    });
  }
  if (!journey) return false;
  workspace_.document.choose(id);
  walker_.go(std::move(*journey));
  return true;
}

void Guide::goTo(const cloud::Camera& camera, const std::function<void()>& onArrival) {
  if (auto journey = guidance().journey(viewport_.camera(), camera))
    return walker_.go(std::move(*journey), onArrival);
  walker_.cutTo(camera);
  if (onArrival) onArrival();
}

bool Guide::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (!isOn_) return false;
  switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return useKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: useMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel:
      if (const int notch = static_cast<QWheelEvent*>(event)->angleDelta().y();
          notch != 0 && !walker_.isWalking())
        walkOn(notch < 0);
      return true;
    case QEvent::FocusOut: turning_ = 0; return false;
    default: return false;
  }
}

bool Guide::useKey(const QKeyEvent& event) {
  const auto is = [&](Qt::Key arrow, Qt::Key letter) {
    return event.key() == arrow || event.key() == letter ? 1 : 0;
  };
  const int ahead = is(Qt::Key_Up, Qt::Key_W) - is(Qt::Key_Down, Qt::Key_S);
  const int left = is(Qt::Key_Left, Qt::Key_A) - is(Qt::Key_Right, Qt::Key_D);
  if (ahead == 0 && left == 0) return is(Qt::Key_PageUp, Qt::Key_E) + is(Qt::Key_PageDown, Qt::Key_Q) > 0;
  // A key that is let go before it repeats was tapped, and the walk goes on to the next crossing.
  if (ahead != 0 && event.isAutoRepeat()) isKeyHeld_ = true;
  if (event.isAutoRepeat()) return true;

  const bool pressed = event.type() == QEvent::KeyPress;
  if (ahead != 0 && pressed) {
    isKeyHeld_ = false;
    walkOn(ahead < 0);
  } else if (ahead != 0) {
    if (isKeyHeld_) walker_.stop();
  } else if (walker_.reducesMotion) {
    if (pressed) walker_.cutTo(turned(viewport_.camera(), left * std::numbers::pi / 4, 0));
  } else {
    turning_ = pressed ? left : 0;
    turnClock_.start();
    viewport_.redraw();
  }
  return true;
}

void Guide::useMouse(const QMouseEvent& event) {
  const QPointF delta = event.position() - std::exchange(lastAt_, event.position());
  if (event.type() == QEvent::MouseMove) {
    if (event.buttons() == Qt::NoButton) return;
    hasDragged_ =
        hasDragged_ || (event.position() - pressedAt_).manhattanLength() > QApplication::startDragDistance();
    // The scene follows the finger.
    if (hasDragged_)
      viewport_.setCamera(
          turned(viewport_.camera(), delta.x() * lookRadiansPerPoint, delta.y() * lookRadiansPerPoint));
  } else if (event.type() != QEvent::MouseButtonRelease) {
    pressedAt_ = event.position();
    hasDragged_ = false;
  } else if (!hasDragged_ && event.button() == Qt::LeftButton) {
    tap(event.position());
  }
}

void Guide::walkOn(bool backwards) {
  const Vector wanted =
      viewport_.camera().forward().cwiseProduct(Vector(1, 1, 0)).normalized() * (backwards ? -1 : 1);
  const auto fit = [&](const Guidance::Way& way) { return way.direction.dot(wanted); };
  const std::vector<Guidance::Way> ways = guidance().waysFrom(viewport_.camera().eye);
  const auto best = std::ranges::max_element(ways, {}, fit);
  if (best != ways.end() && fit(*best) > 0) follow(*best, backwards);
}

void Guide::tap(QPointF at) {
  for (const AnnotationId id : viewport_.labelsWithin({at.toPoint(), QSize(1, 1)}))
    return workspace_.document.choose(id);
  if (walker_.isWalking()) return walker_.stop();
  const std::optional<render::Pick> picked = viewport_.pick(at);
  if (!picked) return;
  const std::optional<Network::Node> from = guidance().anchorInSight(viewport_.camera().eye);
  const std::optional<Network::Node> to = guidance().anchorOf(picked->position);
  if (!from || !to || guidance().nodeAt(viewport_.camera().eye) == to) return;
  const std::vector<Network::Node> nodes = guidance().network().pathsFrom(*from).to(*to);
  if (!nodes.empty()) walker_.go(guidance().walk(viewport_.camera(), nodes));
}

void Guide::turn() {
  if (turning_ == 0) return;
  const double seconds = std::min(0.2, static_cast<double>(turnClock_.restart()) / 1000);
  viewport_.setCamera(turned(viewport_.camera(), turning_ * keyRadiansPerSecond * seconds, 0));
  viewport_.redraw();
}

}  // namespace lucerna::app::gui
