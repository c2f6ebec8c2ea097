#pragma once

#include <QImage>
#include <QWidget>

class QToolBar;

namespace lucerna::app::gui {

/// A picture and its halvings, so that it is smooth at any size. Slow to make: for a worker.
struct Pyramid {
  Pyramid() = default;
  explicit Pyramid(QImage picture);

  std::vector<QImage> levels;
};

/// A picture to zoom with the wheel, a pinch or + and -, and to pan by dragging or with the arrow keys.
class PictureView : public QWidget {
  Q_OBJECT

public:
  PictureView();

  /// Whole. `marks` run from (0, 0) at its top left to (1, 1), and are highlighted.
  void setPicture(Pyramid picture, std::vector<QRectF> marks = {});
  /// In place of a picture.
  void setMessage(const QString& message);
  void addZoomActions(QToolBar& bar);

  [[nodiscard]] const QString& message() const { return message_; }
  /// Where the picture is in the widget. Empty if there is none.
  [[nodiscard]] QRectF place() const;

private:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  [[nodiscard]] QSizeF wholeSize() const;
  void zoomBy(double factor, QPointF about);
  void panBy(QPointF pixels);

  Pyramid picture_;
  std::vector<QRectF> marks_;
  QString message_;
  double zoom_ = 1;  ///< 1 shows it whole.
  QPointF offset_;   ///< Of its middle from the widget's.
  QPointF grip_;
};

}  // namespace lucerna::app::gui
