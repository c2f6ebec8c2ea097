#pragma once

#include <QAbstractButton>

#include "app/gui/document/document.h"

namespace lucerna::app::gui {

/// An annotation in a list: its picture, title and stars, and perhaps how far away it is. Its size follows
/// its font.
class NoteButton : public QAbstractButton {
  Q_OBJECT

public:
  NoteButton(Document& document, AnnotationId id, std::optional<double> metres = {});

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override {
    return {2 * sizeHint().height(), sizeHint().height()};
  }

protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  Document& document_;
  AnnotationId id_;
  QString details_;
};

/// Its billboard, or else its first image.
[[nodiscard]] std::optional<ContentHash> pictureOf(const Annotation& annotation);
/// Fills the area with the middle of the picture, with round corners.
void paintCropped(QPainter& painter, const QRectF& area, const QImage& picture, double radius);

}  // namespace lucerna::app::gui
