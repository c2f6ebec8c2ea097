#include "app/gui/viewing/clip_handles.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

constexpr double clipHandlePoints = 7;
constexpr double thinnestBoxMetres = 0.001;

/// Upright and level are what most planes are meant to be.
Vector snappedNormal(Vector normal) {
  normal.normalize();
  if (std::abs(normal.z()) < 0.06) normal.z() = 0;
  if (normal.head<2>().norm() < 0.06) normal.head<2>().setZero();
  return normal.normalized();
}

}  // namespace

ClipHandles::ClipHandles(Viewport& viewport) : QWidget(&viewport), viewport_(viewport) {
  setObjectName("clipHandles");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  viewport.installEventFilter(this);
  connect(&viewport, &Viewport::clippingChanged, this, &ClipHandles::follow);
  connect(&viewport, &Viewport::cameraChanged, this, qOverload<>(&QWidget::update));
  hide();
}

void ClipHandles::setWanted(bool isWanted) {
  isWanted_ = isWanted;
  follow();
}

void ClipHandles::follow() {
  const bool shows = isWanted_ && !viewport_.clipping().isNone();
  // The filter that was installed last is asked first.
  if (shows && isHidden()) viewport_.installEventFilter(this);
  if (!shows) drag_.reset();
  setGeometry(viewport_.rect());
  setVisible(shows);
  lower();
  update();
}

double ClipHandles::armMetres(const Vector& place) const {
  const cloud::View view = viewport_.view();
  return 60 * devicePixelRatioF() * view.pixelMetres(std::max(view.project(place).z(), view.nearMetres()));
}

std::vector<ClipHandles::Handle> ClipHandles::handles() const {
  const Clipping& clipping = viewport_.clipping();
  std::vector<Handle> all;
  if (const auto& box = clipping.box) {
    for (int face = 0; face < 6; ++face) {
      const Vector way = box->axes().col(face / 2) * (face % 2 == 0 ? -1 : 1);
      all.push_back({Handle::Kind::Face, face, box->centre + way * box->sizeMetres[face / 2] / 2, way});
    }
    all.push_back({Handle::Kind::Turn, 0, box->centre + box->axes() * box->sizeMetres / 2, Vector::UnitZ()});
  }
  for (int index = 0; index < std::ssize(clipping.planes); ++index) {
    const ClipPlane& plane = clipping.planes[index];
    all.push_back({Handle::Kind::Plane, index, plane.point, plane.normal});
    all.push_back(
        {Handle::Kind::Tilt, index, plane.point + plane.normal * armMetres(plane.point), plane.normal});
  }
  // One that would slide along the line of sight cannot be dragged, and would only cover another.
  const cloud::View view = viewport_.view();
  std::erase_if(all, [&](const Handle& handle) {
    const Vector sight =
        view.isPerspective() ? (handle.place - view.origin()).normalized() : view.camera().forward();
    return handle.kind == Handle::Kind::Turn
               ? std::abs(sight.z()) < 0.05
               : handle.kind == Handle::Kind::Face && std::abs(sight.dot(handle.way)) > 0.995;
  });
  return all;
}

std::optional<ClipHandles::Handle> ClipHandles::handleAt(QPointF position) const {
  std::optional<Handle> found;
  double nearest = clipHandlePoints + 5;
  for (const Handle& handle : handles()) {
    const std::optional<QPointF> at = viewport_.toWidget(handle.place);
    if (!at || QLineF(*at, position).length() >= nearest - 0.5) continue;
    nearest = QLineF(*at, position).length();
    found = handle;
  }
  return found;
}

bool ClipHandles::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (isHidden()) return false;
  const auto& mouse = *static_cast<QMouseEvent*>(event);
  switch (event->type()) {
    case QEvent::Resize: follow(); return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return press(mouse);
    case QEvent::MouseMove:
      if (drag_)
        viewport_.setClipping(dragged(mouse.position(), mouse.modifiers().testFlag(Qt::ShiftModifier)));
      return drag_.has_value();
    case QEvent::MouseButtonRelease: return std::exchange(drag_, {}).has_value();
    case QEvent::ToolTip: {
      const auto& help = *static_cast<QHelpEvent*>(event);
      const std::optional<Handle> handle = handleAt(help.pos());
      const std::array tips{
          tr("Drag to move this side, or with Shift the whole box"), tr("Drag to turn the box"),
          tr("Drag to move the plane. A double click flips it, and a right click removes it."),
          tr("Drag to tilt the plane")};
      if (handle) QToolTip::showText(help.globalPos(), tips.at(static_cast<std::size_t>(handle->kind)));
      return handle.has_value();
    }
    default: return false;
  }
}

bool ClipHandles::press(const QMouseEvent& event) {
  const std::optional<Handle> handle = handleAt(event.position());
  if (!handle) return false;
  Clipping clipping = viewport_.clipping();
  const bool isPlane = handle->kind == Handle::Kind::Plane;
  if (isPlane && event.button() == Qt::RightButton) {
    clipping.planes.erase(clipping.planes.begin() + handle->index);
  } else if (event.button() != Qt::LeftButton) {
    return false;
  } else if (isPlane && event.type() == QEvent::MouseButtonDblClick) {
    clipping.planes[handle->index].normal *= -1;
  } else {
    drag_ = {*handle, clipping, event.position()};
  }
  viewport_.setClipping(clipping);
  return true;
}

Clipping ClipHandles::dragged(QPointF to, bool movesAll) const {
  const Handle& handle = drag_->handle;
  const cloud::View view = viewport_.view();
  const double depth = view.project(handle.place).z();
  const Vector underMouse = view.unproject(viewport_.toPixel(to), depth);
  const Vector ray = (view.unproject(viewport_.toPixel(to), 2 * depth) - underMouse).normalized();
  // A plane that faces the viewer goes away as the mouse goes up.
  const double metres = std::abs(ray.dot(handle.way)) > 0.97 && handle.kind == Handle::Kind::Plane
                            ? std::copysign(1.0, ray.dot(handle.way)) * (drag_->from.y() - to.y()) *
                                  armMetres(handle.place) / 60
                            : viewport_.along(handle.place, handle.way, to) -
                                  viewport_.along(handle.place, handle.way, drag_->from);
  Clipping clipping = drag_->before;
  if (handle.kind == Handle::Kind::Turn) {
    const Vector now =
        underMouse + ray * (handle.place.z() - underMouse.z()) / ray.z() - clipping.box->centre;
    const Vector then = handle.place - clipping.box->centre;
    if (now.allFinite())
      clipping.box->headingRadians += std::atan2(now.y(), now.x()) - std::atan2(then.y(), then.x());
  } else if (handle.kind == Handle::Kind::Tilt) {
    // The tip moves on a ball about the plane's point, on the half where it started.
    ClipPlane& plane = clipping.planes[handle.index];
    const Vector offset = (underMouse - plane.point) / armMetres(plane.point);
    const Vector across = offset - ray * ray.dot(offset);
    plane.normal =
        snappedNormal(across + ray * std::copysign(std::sqrt(std::max(1 - across.squaredNorm(), 0.0)),
                                                   ray.dot(handle.way)));
  } else if (!std::isfinite(metres) ||
             view.project(handle.place + handle.way * metres).z() < view.nearMetres()) {
    return viewport_.clipping();
  } else if (handle.kind == Handle::Kind::Plane) {
    clipping.planes[handle.index].point += handle.way * metres;
  } else if (movesAll) {
    clipping.box->centre += handle.way * metres;
  } else {
    double& size = clipping.box->sizeMetres[handle.index / 2];
    const double grown = std::max(metres, thinnestBoxMetres - size);
    size += grown;
    clipping.box->centre += handle.way * grown / 2;
  }
  return clipping;
}

ViewLines ClipHandles::outline() const {
  ViewLines lines(viewport_);
  const Clipping& clipping = viewport_.clipping();
  if (const auto& box = clipping.box) {
    const Box own(-box->sizeMetres / 2, box->sizeMetres / 2);
    const auto cornerOf = [&](int corner) -> Vector {
      return box->centre + box->axes() * own.corner(static_cast<Box::CornerType>(corner));
    };
    for (int corner = 0; corner < 8; ++corner) {
      for (const int axis : {1, 2, 4}) {
        if ((corner & axis) == 0) lines.add(cornerOf(corner), cornerOf(corner | axis));
      }
    }
  }
  for (const ClipPlane& plane : clipping.planes) {
    const double arm = armMetres(plane.point);
    const Vector u = 2 * arm * plane.normal.unitOrthogonal();
    const Vector v = plane.normal.cross(u);
    for (const double side : {-1, 1}) {
      lines.add(plane.point + side * u - v, plane.point + side * u + v);
      lines.add(plane.point + side * v - u, plane.point + side * v + u);
    }
    lines.add(plane.point, plane.point + arm * plane.normal);
  }
  return lines;
}

void ClipHandles::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);

  const QColor amber(255, 200, 90);
  outline().draw(painter, amber, 1.2);
  painter.setPen(QPen(ViewLines::dark, 1.5));
  for (const Handle& handle : handles()) {
    const std::optional<QPointF> at = viewport_.toWidget(handle.place);
    const bool slides = handle.kind == Handle::Kind::Face || handle.kind == Handle::Kind::Plane;
    painter.setBrush(handle.kind == Handle::Kind::Face ? axisColour(handle.index / 2)
                     : slides                          ? amber
                                                       : QColor(Qt::white));
    const double radius = slides ? clipHandlePoints : clipHandlePoints - 2;
    if (at) painter.drawEllipse(*at, radius, radius);
  }
}

}  // namespace lucerna::app::gui
