#pragma once

#include "app/gui/analysis/point_picker.h"
#include "app/gui/measuring/measure_overlay.h"
#include "app/measuring/snap.h"

class QActionGroup;

namespace lucerna::app::gui {

/// Takes measurements by clicks on the scans, with an entry in `menu` for each kind.
class MeasureTool : public QObject {
  Q_OBJECT

public:
  MeasureTool(Workspace& workspace, QMenu& menu, MeasureOverlay& overlay);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void start(Measure measure);
  void add(const render::Pick& pick);
  void finish();
  /// With a last point under the mouse, if that is given.
  void showDraft(const std::optional<Vector>& next = {});
  bool takeKey(QKeyEvent& event);
  [[nodiscard]] static QString nounOf(Measure measure);

  Workspace& workspace_;
  MeasureOverlay& overlay_;
  PointPicker picker_;
  QActionGroup* kinds_;
  Measure measure_ = Measure::Distance;
  std::vector<Aim> aims_;
  QPointF mouse_;
};

}  // namespace lucerna::app::gui
