#include "app/gui/rotation/space_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include "core/turn.h"

namespace lucerna::app::gui {
namespace {

/// The cube's side as a share of the picture's, so that it fits at any angle.
constexpr double cubeShare = 0.6;

}  // namespace

SpaceView::SpaceView() {
  setMinimumSize(130, 165);
  setCursor(Qt::CrossCursor);
}

void SpaceView::setSpace(std::shared_ptr<const Space> space) {
  space_ = std::move(space);
  picture_ = {};
  setCell(0, {});
}

void SpaceView::setCell(std::uint32_t cell, std::vector<std::uint32_t> path) {
  cell_ = cell;
  path_ = std::move(path);
  update();
}

QString SpaceView::angleName(int axis) {
  return std::array{tr("Yaw"), tr("Pitch"), tr("Roll")}[axis];
}

QRectF SpaceView::square() const {
  const double side = std::min(width(), height() - fontMetrics().height() - 2);
  return {(width() - side) / 2, 0, side, side};
}

QPointF SpaceView::shareOf(QPointF position) const {
  return (position - square().topLeft()) / square().width();
}

QPointF SpaceView::positionOf(QPointF share) const {
  return square().topLeft() + share * square().width();
}

QPointF SpaceView::placeOf(std::uint32_t cell) const {
  const Vector steps = Eigen::Vector3i(space_->grid.stepsOf(cell).data()).cast<double>();
  return positionOf(projected((steps.array() + 0.5) / space_->grid.side));
}

void SpaceView::paintEvent(QPaintEvent* /*event*/) {
  if (!space_) return;
  QPainter painter(this);
  painter.drawText(QRectF(0, square().bottom() + 2, width(), fontMetrics().height()), Qt::AlignHCenter,
                   caption());
  paintSpace(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(QColor(255, 255, 255, 170), 2, Qt::SolidLine, Qt::RoundCap));
  for (const std::uint32_t cell : path_) painter.drawPoint(placeOf(cell));
  for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
    painter.setPen(pen);
    painter.drawEllipse(placeOf(cell_), 5, 5);
  }
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
  if (!space_) return;
  const int side = space_->grid.side;
  const QPointF at = shareOf(event->position()) * side;
  Q_EMIT picked(cellAt(std::clamp(static_cast<int>(at.x()), 0, side - 1),
                       std::clamp(static_cast<int>(at.y()), 0, side - 1)));
}

QString SliceView::caption() const {
  return QString("%1 →   %2 ↑").arg(angleName(across_), angleName(up_));
}

std::uint32_t SliceView::cellAt(int column, int row) const {
  Steps steps = space_->grid.stepsOf(cell_);
  steps[across_] = column;
  steps[up_] = space_->grid.side - 1 - row;
  return space_->grid.cellAt(steps);
}

void SliceView::paintSpace(QPainter& painter) {
  if (const int side = space_->grid.side;
      std::exchange(pictured_, cellAt(0, 0)) != cellAt(0, 0) || picture_.isNull()) {
    const int pixels = std::min(side, 256);
    picture_ = QImage(pixels, pixels, QImage::Format_RGB32);
    for (int y = 0; y < pixels; ++y) {
      for (int x = 0; x < pixels; ++x)
        picture_.setPixel(x, y, space_->colourOf(cellAt(x * side / pixels, y * side / pixels)));
    }
  }
  painter.drawImage(square(), picture_);
}

void VolumeView::mousePressEvent(QMouseEvent* event) {
  pressedAt_ = event->position();
  turnWhenPressed_ = turnDegrees_;
}

void VolumeView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF moved = event->position() - pressedAt_;
  if (turnDegrees_ == turnWhenPressed_ && moved.manhattanLength() < QApplication::startDragDistance()) return;
  turnDegrees_ = turnWhenPressed_ + moved;
  turnDegrees_.setY(std::clamp(turnDegrees_.y(), -89.0, 89.0));
  picture_ = {};
  update();
}

void VolumeView::mouseReleaseEvent(QMouseEvent* event) {
  if (!space_ || turnDegrees_ != turnWhenPressed_) return;
  if (const auto hit = hitAt(shareOf(event->position()), axes())) Q_EMIT picked(space_->cellOfSolid(*hit));
}

QString VolumeView::caption() const {
  return space_->solid.isFree ? tr("All that is free") : tr("All that collides");
}

Eigen::Matrix3d VolumeView::axes() const {
  return rotationOf({90 + turnDegrees_.y(), 0, 0}) * rotationOf({0, 0, turnDegrees_.x()});
}

QPointF VolumeView::projected(const Vector& place) const {
  const Vector seen = axes() * (place - Vector::Constant(0.5)) * cubeShare;
  return {0.5 + seen.x(), 0.5 + seen.y()};
}

std::optional<SpaceView::Steps> VolumeView::hitAt(QPointF share, const Eigen::Matrix3d& axes) const {
  const Space::Solid& solid = space_->solid;
  const int side = solid.grid.side;
  const Eigen::Array3d start =
      ((axes.transpose() * Vector(share.x() - 0.5, share.y() - 0.5, 0)).array() / cubeShare + 0.5) * side;
  const Eigen::Array3d way = axes.row(2).transpose().array() + 1e-12;
  const Eigen::Array3d low = -start / way;
  const Eigen::Array3d high = (side - start) / way;
  const double enters = low.min(high).maxCoeff();
  const double stride = std::min(0.6, side / 100.0);
  const auto count = static_cast<int>(std::clamp((low.max(high).minCoeff() - enters) / stride, 0.0, 1000.0));
  const Eigen::Array3d first = start + way * (enters + stride / 2);
  const std::array from{first[0], first[1], first[2]};
  const std::array by{way[0] * stride, way[1] * stride, way[2] * stride};
  for (int i = 0; i < count; ++i) {
    const auto step = [&](int axis) {
      return std::clamp(static_cast<int>(from[axis] + by[axis] * i), 0, side - 1);
    };
    const Steps steps{step(0), step(1), step(2)};
    if (solid.colours[(steps[0] * side + steps[1]) * side + steps[2]] != 0) return steps;
  }
  return {};
}

QRgb VolumeView::litColour(const Steps& steps, const Vector& light) const {
  const Space::Solid& solid = space_->solid;
  const Eigen::Array3i own(steps.data());
  Vector normal = Vector::Zero();
  for (int around = 0; around < 27; ++around) {
    const Eigen::Array3i offset = Eigen::Array3i(around % 3, around / 3 % 3, around / 9) - 1;
    const Eigen::Array3i other = own + offset;
    if (other.minCoeff() < 0 || other.maxCoeff() >= solid.grid.side ||
        solid.colours[solid.grid.cellAt({other[0], other[1], other[2]})] == 0)
      normal += offset.cast<double>().matrix();
  }
  return QColor(solid.colours[solid.grid.cellAt(steps)])
      .darker(qRound(100 / (0.62 + 0.38 * normal.normalized().dot(light))))
      .rgb();
}

void VolumeView::paintSpace(QPainter& painter) {
  if (picture_.isNull()) {
    constexpr int pixels = 176;
    const Eigen::Matrix3d turn = axes();
    const Vector light = turn.transpose() * Vector(-0.35, -0.6, -0.72);
    picture_ = QImage(pixels, pixels, QImage::Format_ARGB32);
    for (int y = 0; y < pixels; ++y) {
      for (int x = 0; x < pixels; ++x) {
        const auto hit = hitAt(QPointF(x + 0.5, y + 0.5) / pixels, turn);
        picture_.setPixel(x, y, hit ? litColour(*hit, light) : 0);
      }
    }
  }
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.drawImage(square(), picture_);
  const auto at = [this](const Vector& place) { return positionOf(projected(place)); };
  for (int axis = 0; axis < 3; ++axis) {
    painter.setPen(QColor(255, 255, 255, 60));
    const Vector way = Vector::Unit(axis);
    const Vector second = Vector::Unit((axis + 1) % 3);
    const Vector third = Vector::Unit((axis + 2) % 3);
    for (const Vector& start : std::array<Vector, 4>{Vector::Zero(), second, third, second + third})
      painter.drawLine(at(start), at(start + way));
    painter.setPen(palette().color(QPalette::WindowText));
    const Vector label = axis == 1   ? Vector(1.12, 0.5, -0.08)
                         : axis == 0 ? Vector(0.5, -0.08, -0.08)
                                     : Vector(-0.05, -0.05, 0.5);
    painter.drawText(QRectF(at(label) - QPointF(40, 10), QSizeF(80, 20)), Qt::AlignCenter, angleName(axis));
  }
}

}  // namespace lucerna::app::gui
