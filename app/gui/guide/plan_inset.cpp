#include "app/gui/guide/plan_inset.h"

#include <QPainter>

#include "annotations/guidance/floors.h"
#include "cloud/walkable/standing.h"

namespace lucerna::app::gui {
namespace {

/// Of a larger site, it shows the part about the camera.
constexpr double widestPlanMetres = 70;
constexpr double sameFloorMetres = 1.5;
constexpr QColor routeColour(255, 176, 46);

}  // namespace

PlanInset::PlanInset(Workspace& workspace, Guide& guide) : workspace_(workspace), guide_(guide) {
  setObjectName("plan");
  setAccessibleName(tr("Plan"));
  setAttribute(Qt::WA_TransparentForMouseEvents);
  follow();
  connect(&guide.wayfinder(), &Wayfinder::guidanceChanged, this, &PlanInset::follow);
  connect(&guide, &Guide::changed, this, qOverload<>(&QWidget::update));
  sinceUpdate_.start();
  connect(&workspace.viewport, &Viewport::drawn, this, [this] {
    if (!sinceUpdate_.hasExpired(100)) return;
    sinceUpdate_.start();
    QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
  });
}

QString PlanInset::floorName() const {
  if (floors_.size() < 2) return {};
  const double feet = workspace_.viewport.camera().eye.z() - cloud::eyeHeightMetres;
  const auto nearest =
      std::ranges::min_element(floors_, {}, [&](double height) { return std::abs(height - feet); });
  return tr("Floor %1 of %2").arg(nearest - floors_.begin() + 1).arg(floors_.size());
}

void PlanInset::follow() {
  const LineGraph& lines = guide_.guidance().network().lines();
  graphBounds_ = {};
  for (const Vector& point : lines.points) graphBounds_.extend(point);
  floors_ = annotations::floorHeights(lines);
  background_ = {};
  update();
}

void PlanInset::paintEvent(QPaintEvent* /*event*/) {
  if (graphBounds_.isEmpty()) return;
  const cloud::Camera& camera = workspace_.viewport.camera();
  const Vector moved = camera.eye - drawnFor_;
  if (background_.size() != size() * devicePixelRatioF() || std::abs(moved.z()) > 0.4 ||
      moved.norm() > widestPlanMetres / 6)
    drawBackground();

  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.drawPixmap(0, 0, background_);
  if (const auto& journey = guide_.walker().journey(); journey && !journey->way().empty()) {
    QPolygonF route;
    for (const Vector& place : journey->way()) route << toPlan(place);
    painter.setPen(QPen(routeColour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(route);
    painter.setBrush(routeColour);
    painter.drawEllipse(route.back(), 3, 3);
  }
  painter.setPen(Qt::white);
  painter.drawText(rect().adjusted(8, 5, -8, -5), Qt::AlignLeft | Qt::AlignBottom, floorName());

  painter.translate(toPlan(camera.eye));
  painter.rotate(-camera.headingRadians * 180 / std::numbers::pi);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(255, 255, 255, 80));
  painter.drawPie(-24, -24, 48, 48, 55 * 16, 70 * 16);
  painter.setPen(QPen(QColor(20, 22, 28), 1.5));
  painter.setBrush(Qt::white);
  painter.drawEllipse(QPointF(), 5, 5);
}

void PlanInset::drawBackground() {
  drawnFor_ = workspace_.viewport.camera().eye;
  const Eigen::Array2d room(width(), height());
  const Eigen::Array2d extent = graphBounds_.sizes().head<2>().array() + 8;
  pointsPerMetre_ = std::max((room / extent).minCoeff(), room.maxCoeff() / widestPlanMetres);
  const Eigen::Array2d slack = ((extent - room / pointsPerMetre_) / 2).max(0);
  centre_ = graphBounds_.center();
  centre_.head<2>().array() += (drawnFor_ - centre_).head<2>().array().max(-slack).min(slack);

  background_ = QPixmap(size() * devicePixelRatioF());
  background_.setDevicePixelRatio(devicePixelRatioF());
  background_.fill(Qt::transparent);
  QPainter painter(&background_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(14, 15, 20, 225));
  painter.drawRoundedRect(rect(), 8, 8);

  const Guidance& guidance = guide_.guidance();
  const Vector half(room.x() / pointsPerMetre_ / 2, room.y() / pointsPerMetre_ / 2,
                    std::max(0.2, guidance.space().cellMetres()));
  const Vector chest(centre_.x(), centre_.y(), drawnFor_.z() - 0.4);
  QPolygonF walls;
  guidance.space().forEachSolid(Box(chest - half, chest + half),
                                [&](const Vector& place) { walls << toPlan(place); });
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setPen(QPen(QColor(168, 160, 148),
                      std::max(1.0, std::floor(guidance.space().cellMetres() * pointsPerMetre_))));
  painter.drawPoints(walls);

  std::array<QList<QLineF>, 2> lines;  // On other floors, and on this one.
  for (const auto& [a, b] : guidance.network().lines().edges) {
    const bool isHere =
        std::abs(guidance.eyeAt(static_cast<Network::Node>(a)).z() - drawnFor_.z()) < sameFloorMetres;
    lines[isHere ? 1 : 0] << QLineF(toPlan(guidance.network().lines().points[a]),
                                    toPlan(guidance.network().lines().points[b]));
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(QColor(60, 68, 84), 1));
  painter.drawLines(lines[0]);
  painter.setPen(QPen(QColor(90, 160, 220), 1));
  painter.drawLines(lines[1]);
}

QPointF PlanInset::toPlan(const Vector& place) const {
  return QRectF(rect()).center() +
         QPointF(place.x() - centre_.x(), centre_.y() - place.y()) * pointsPerMetre_;
}

}  // namespace lucerna::app::gui
