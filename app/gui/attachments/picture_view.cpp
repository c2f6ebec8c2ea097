#include "app/gui/attachments/picture_view.h"

#include <QGestureEvent>
#include <QPainter>
#include <QToolBar>
#include <QWheelEvent>
#include <cmath>

#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

constexpr int smallestLevelPixels = 512;
constexpr double pictureZoomStep = 1.4;
constexpr double maxScreenPixelsPerPixel = 16;
constexpr double picturePanStep = 60;

}  // namespace

Pyramid::Pyramid(QImage picture) {
  picture.convertTo(picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
  levels.push_back(std::move(picture));
  while (std::max(levels.back().width(), levels.back().height()) > smallestLevelPixels) {
    const QSize half = (levels.back().size() / 2).expandedTo({1, 1});
    levels.push_back(levels.back().scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  }
}

PictureView::PictureView() : message_(tr("Loading…")) {
  setObjectName("pictureView");
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::OpenHandCursor);
  setMinimumSize(160, 120);
  grabGesture(Qt::PinchGesture);
}

void PictureView::setPicture(Pyramid picture, std::vector<QRectF> marks) {
  picture_ = std::move(picture);
  marks_ = std::move(marks);
  message_.clear();
  zoom_ = 1;
  offset_ = {};
  update();
}

void PictureView::setMessage(const QString& message) {
  setPicture({});
  message_ = message;
}

void PictureView::addZoomActions(QToolBar& bar) {
  const auto add = [&](const char* name, const QString& text, double factor) {
    bar.addAction(icon(name), text, this, [this, factor] { zoomBy(factor, QRectF(rect()).center()); })
        ->setObjectName(name);
  };
  add("zoomOut", tr("Zoom Out (-)"), 1 / pictureZoomStep);
  add("zoomIn", tr("Zoom In (+)"), pictureZoomStep);
  add("zoomWhole", tr("Show Whole (0)"), 0);
}

QSizeF PictureView::wholeSize() const {
  if (picture_.levels.empty()) return {0, 0};
  return QSizeF(picture_.levels.front().size()).scaled(size(), Qt::KeepAspectRatio);
}

QRectF PictureView::place() const {
  QRectF shown({}, wholeSize() * zoom_);
  // It cannot be dragged out of sight.
  const QSizeF slack = ((shown.size() - size()) / 2).expandedTo({0, 0});
  shown.moveCenter(QRectF(rect()).center() +
                   QPointF(std::clamp(offset_.x(), -slack.width(), slack.width()),
                           std::clamp(offset_.y(), -slack.height(), slack.height())));
  return shown;
}

void PictureView::zoomBy(double factor, QPointF about) {
  if (wholeSize().isEmpty()) return;
  const double most =
      std::max(1.0, maxScreenPixelsPerPixel * picture_.levels.front().width() / wholeSize().width());
  const double zoom = std::clamp(zoom_ * factor, 1.0, most);
  offset_ = about + (place().center() - about) * zoom / zoom_ - QRectF(rect()).center();
  zoom_ = zoom;
  update();
}

void PictureView::panBy(QPointF pixels) {
  offset_ = place().center() - QRectF(rect()).center() + pixels;
  update();
}

bool PictureView::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride &&
      static_cast<QKeyEvent*>(event)->modifiers() == Qt::NoModifier &&
      static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
    event->accept();  // Plain keys are for the viewer, and not for the tools of a window around it.
    return true;
  }
  if (event->type() != QEvent::Gesture) return QWidget::event(event);
  if (const auto* pinch =
          static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)))
    zoomBy(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
  return true;
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), palette().base());
  painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap, message_);
  if (picture_.levels.empty()) return;
  const QRectF shown = place();
  const QImage* level = &picture_.levels.front();
  for (const QImage& smaller : picture_.levels) {
    if (smaller.width() >= shown.width() * devicePixelRatioF()) level = &smaller;
  }
  if (level->hasAlphaChannel()) painter.fillRect(shown, Qt::lightGray);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(shown, *level);
  painter.translate(shown.topLeft());
  painter.scale(shown.width(), shown.height());
  for (const QRectF& mark : marks_) painter.fillRect(mark, QColor(255, 200, 0, 110));
}

void PictureView::wheelEvent(QWheelEvent* event) {
  zoomBy(std::pow(pictureZoomStep, event->angleDelta().y() / 120.0), event->position());
}

void PictureView::mousePressEvent(QMouseEvent* event) {
  grip_ = event->position();
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
  panBy(event->position() - std::exchange(grip_, event->position()));
}

void PictureView::mouseDoubleClickEvent(QMouseEvent* event) {
  zoomBy(zoom_ > 1 ? 0 : 3, event->position());
}

void PictureView::keyPressEvent(QKeyEvent* event) {
  const QPointF middle = QRectF(rect()).center();
  switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(pictureZoomStep, middle);
    case Qt::Key_Minus: return zoomBy(1 / pictureZoomStep, middle);
    case Qt::Key_0: return zoomBy(0, middle);
    case Qt::Key_Left: return panBy({picturePanStep, 0});
    case Qt::Key_Right: return panBy({-picturePanStep, 0});
    case Qt::Key_Up: return panBy({0, picturePanStep});
    case Qt::Key_Down: return panBy({0, -picturePanStep});
    default: QWidget::keyPressEvent(event);
  }
}

}  // namespace lucerna::app::gui
