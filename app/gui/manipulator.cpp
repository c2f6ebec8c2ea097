#include "app/gui/manipulator.h"

#include <QPainter>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

constexpr double arrowPoints = 76;
constexpr double ringPoints = 11;

}  // namespace

Manipulator::Manipulator(Viewport& viewport) : QWidget(&viewport), viewport_(viewport) {
  setObjectName("manipulator");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  resize(QSizeF(2.6 * arrowPoints, 2.6 * arrowPoints).toSize());
  connect(&viewport, &Viewport::frameSwapped, this, &Manipulator::follow);
  hide();
}

void Manipulator::setPlace(const std::optional<Vector>& place) {
  place_ = place;
  if (!place) drop();
  follow();
  update();
}

bool Manipulator::grab(QPointF at) {
  const std::optional<QPointF> middle = centre();
  if (!middle) return false;
  double nearest = ringPoints + 2;
  if (QLineF(*middle, at).length() < nearest) {
    drag_ = {std::nullopt, *place_, 0};
    return true;
  }
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<QPointF> tip = arrow(axis);
    if (!tip) continue;
    const double share = QPointF::dotProduct(at - *middle, *tip) / QPointF::dotProduct(*tip, *tip);
    const double off = QLineF(*middle + *tip * std::clamp(share, 0.0, 1.0), at).length();
    if (off >= nearest) continue;
    nearest = off;
    drag_ = {axis, *place_, viewport_.along(*place_, Vector::Unit(axis), at)};
  }
  return isGrabbed();
}

Vector Manipulator::dragTo(QPointF at) {
  Vector place = *place_;
  if (drag_->axis) {
    const double metres = viewport_.along(drag_->start, Vector::Unit(*drag_->axis), at) - drag_->grabbedAlong;
    const Vector moved = drag_->start + Vector::Unit(*drag_->axis) * metres;
    // Past the axis's vanishing point it would come back from behind the camera.
    if (moved.allFinite() && viewport_.view().project(moved).z() > viewport_.view().nearMetres())
      place = moved;
  } else if (const auto picked = viewport_.pick(at)) {
    place = picked->position;
  }
  setPlace(place);
  return place;
}

void Manipulator::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  const auto stroke = [&](const QColor& colour, const std::function<void()>& draw) {
    for (const auto& [ink, width] : {std::pair(QColor(20, 22, 28), 5.0), std::pair(colour, 2.5)}) {
      painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
      draw();
    }
  };
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<QPointF> tip = arrow(axis);
    if (!tip) continue;
    const QPointF ahead = *tip / QLineF({}, *tip).length();
    const QPointF aside(-ahead.y(), ahead.x());
    painter.setBrush(axisColour(axis));
    stroke(axisColour(axis), [&] {
      painter.drawLine(ahead * ringPoints, *tip);
      painter.drawPolygon(QPolygonF({*tip, *tip - ahead * 11 + aside * 4, *tip - ahead * 11 - aside * 4}));
    });
  }
  painter.setBrush(Qt::NoBrush);
  stroke(Qt::white, [&] { painter.drawEllipse(QPointF(), ringPoints, ringPoints); });
}

void Manipulator::follow() {
  const std::optional<QPointF> middle = centre();
  const bool inView = middle && QRectF(viewport_.rect()).contains(*middle);
  if (inView) move(middle->toPoint() - QPoint(width() / 2, height() / 2));
  setVisible(inView);
}

std::optional<QPointF> Manipulator::centre() const {
  return place_ ? viewport_.toWidget(*place_) : std::nullopt;
}

std::optional<QPointF> Manipulator::arrow(int axis) const {
  const cloud::View view = viewport_.view();
  const Vector from = view.project(*place_);
  const Vector step = view.project(*place_ + Vector::Unit(axis) * view.pixelMetres(from.z())) - from;
  const double foreshortening = step.head<2>().norm();
  if (!(foreshortening > 0.2)) return {};
  // One that leads away from the viewer would lie under the upright one, so it points the other way.
  const bool turned = axis < 2 && -step.y() > 0.9 * foreshortening && arrow(2);
  return QPointF(step.x(), step.y()) * (turned ? -1 : 1) * arrowPoints *
         std::clamp(foreshortening, 0.5, 1.0) / foreshortening;
}

}  // namespace lucerna::app::gui
