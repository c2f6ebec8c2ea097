#pragma once

#include "app/gui/workspace.h"
#include "app/measuring/figures.h"

namespace lucerna::app::gui {

/// Draws the visible measurements over the view, and the one that is being taken.
class MeasureOverlay : public QWidget {
public:
  explicit MeasureOverlay(Workspace& workspace);

  /// It may have too few points yet.
  void setDraft(std::optional<Measurement> draft);
  void setCurrent(std::optional<annotations::MeasurementId> id);

protected:
  void paintEvent(QPaintEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void follow();
  void draw(QPainter& painter, const Measurement& measurement, const QColor& colour, QRegion& taken) const;

  Workspace& workspace_;
  std::optional<Measurement> draft_;
  std::optional<annotations::MeasurementId> current_;
};

}  // namespace lucerna::app::gui
