#include "app/gui/measuring/measure_overlay.h"

#include <QEvent>
#include <QPainter>

#include "annotations/measured_points.h"
#include "app/gui/view_lines.h"

namespace lucerna::app::gui {
namespace {

/// The line through a measurement's points in the scene. A height difference goes up first, and then across.
std::vector<Vector> courseOf(const Measurement& measurement, std::vector<Vector> places) {
  if (measurement.measure == Measure::Area && places.size() > 2) places.push_back(places.front());
  if (measurement.measure != Measure::Height || places.size() < 2) return places;
  const auto [low, high] = std::ranges::minmax(places, {}, [](const Vector& place) { return place.z(); });
  return {low, Vector(low.x(), low.y(), high.z()), high};
}

Vector labelPlaceOf(Measure measure, std::span<const Vector> course) {
  if (measure == Measure::Angle) return course[1];
  if (measure == Measure::Height || (measure == Measure::Distance && course.size() == 2))
    return (course[0] + course[1]) / 2;
  if (measure != Measure::Area) return course.back();
  Vector sum = Vector::Zero();
  for (const Vector& place : course.subspan(1)) sum += place;
  return sum / static_cast<double>(course.size() - 1);
}

}  // namespace

MeasureOverlay::MeasureOverlay(Workspace& workspace) : QWidget(&workspace.viewport), workspace_(workspace) {
  setObjectName("measureOverlay");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  workspace.viewport.installEventFilter(this);
  connect(&workspace.document, &Document::measurementsChanged, this, &MeasureOverlay::follow);
  for (const auto changed : {&Viewport::cameraChanged, &Viewport::clippingChanged})
    connect(&workspace.viewport, changed, this, qOverload<>(&QWidget::update));
  hide();
}

void MeasureOverlay::setDraft(std::optional<Measurement> draft) {
  draft_ = std::move(draft);
  follow();
}

void MeasureOverlay::setCurrent(std::optional<annotations::MeasurementId> id) {
  current_ = id;
  update();
}

void MeasureOverlay::follow() {
  setGeometry(workspace_.viewport.rect());
  setVisible(draft_ ||
             std::ranges::any_of(workspace_.document.notes().measurements.all(), &Measurement::visible));
  lower();
  update();
}

bool MeasureOverlay::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
  return false;
}

void MeasureOverlay::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QRegion taken;
  if (draft_) draw(painter, *draft_, Qt::white, taken);
  for (const Measurement& measurement : workspace_.document.notes().measurements.all()) {
    if (measurement.visible)
      draw(painter, measurement, measurement.id == current_ ? QColor(255, 214, 110) : QColor(110, 225, 255),
           taken);
  }
}

void MeasureOverlay::draw(QPainter& painter, const Measurement& measurement, const QColor& colour,
                          QRegion& taken) const {
  const World& world = workspace_.document.site().world;
  const cloud::View view = workspace_.viewport.view();
  std::vector<Vector> places = measurement.points;
  for (Vector& place : places) place = world.toScene(place);
  if (std::ranges::none_of(places, [&](const Vector& place) { return view.kept().contains(place); })) return;

  const std::vector<Vector> course = courseOf(measurement, places);
  ViewLines lines(workspace_.viewport);
  for (std::size_t at = 1; at < course.size(); ++at) lines.add(course[at - 1], course[at]);
  lines.draw(painter, colour, 2);
  painter.setPen(QPen(ViewLines::dark, 1.5));
  painter.setBrush(colour);
  for (const Vector& place : places) {
    if (const auto at = workspace_.viewport.toWidget(place)) painter.drawEllipse(*at, 3.5, 3.5);
  }

  if (measurement.points.size() < fewestPointsOf(measurement.measure)) return;
  const std::optional<QPointF> at = workspace_.viewport.toWidget(labelPlaceOf(measurement.measure, course));
  if (!at || !QRectF(rect()).contains(*at)) return;
  const QString text = QString::fromStdString(headlineOf(measurement, world));
  QRect plate = fontMetrics().boundingRect(text).adjusted(-6, -2, 6, 2);
  plate.moveBottomLeft(at->toPoint() + QPoint(8, -6));
  if (plate.right() > width()) plate.moveRight(at->toPoint().x() - 8);
  if (taken.intersects(plate)) plate.moveTop(at->toPoint().y() + 8);
  if (taken.intersects(plate)) return;
  taken += plate;
  painter.setPen(Qt::NoPen);
  painter.setBrush(ViewLines::dark);
  painter.drawRoundedRect(plate, 4, 4);
  painter.setPen(colour);
  painter.drawText(plate, Qt::AlignCenter, text);
}

}  // namespace lucerna::app::gui
