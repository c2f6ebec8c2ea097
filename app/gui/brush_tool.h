#pragma once

#include "app/gui/navigation.h"

namespace lucerna::app::gui {

/// The brush in the view. It rides on the surface under the cursor, and each stroke edits the region of the
/// chosen annotation, or starts a new annotation if none is chosen. So a stroke is saved as soon as it ends.
class BrushTool : public QObject {
  Q_OBJECT

public:
  BrushTool(Workspace& workspace, Navigation& navigation);

  /// None while the tool is put away.
  [[nodiscard]] std::optional<cuda::BrushShape> shape() const { return shape_; }
  void setShape(std::optional<cuda::BrushShape> shape);
  [[nodiscard]] bool erases() const { return erases_; }
  void setErases(bool erases);
  [[nodiscard]] double radiusMetres() const { return radiusMetres_; }
  void setRadiusMetres(double radiusMetres);

Q_SIGNALS:
  void changed();
  void strokeEnded(lucerna::AnnotationId annotation);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  struct Stroke {
    Annotation annotation;  ///< As it was when the stroke began.
    bool isNew;
    Selection region;
    cuda::SetOperation operation;
    std::optional<Vector> lastDab;
  };

  bool useMouse(const QMouseEvent& event);
  void begin();
  void extend(QPointF from, QPointF to);
  void end();
  void showCursor();
  void fitRadiusToView();
  [[nodiscard]] cuda::Dabs dabs(cuda::SetOperation operation) const;
  [[nodiscard]] cuda::SetOperation operation() const;
  [[nodiscard]] double radiusOnScreen(const Vector& centre) const;

  Workspace& workspace_;
  Viewport& viewport_;
  Navigation& navigation_;
  std::optional<cuda::BrushShape> shape_;
  bool erases_ = false;
  double radiusMetres_ = 0.25;
  std::optional<QPointF> cursor_;
  bool cursorIsShown_ = false;
  bool controlHeld_ = false;
  std::optional<Stroke> stroke_;
};

}  // namespace lucerna::app::gui
