#pragma once

#include <QDoubleSpinBox>

#include "app/gui/analysis/histogram_bar.h"
#include "app/gui/analysis/view_plate.h"

namespace lucerna::app::gui {

/// Over the view: what the colours of the shown field mean, their range, and the value under the cursor.
class FieldLegend : public ViewPlate {
  Q_OBJECT

public:
  FieldLegend(Workspace& workspace, ShownField& shown);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void follow();
  void takeRange();
  void read(std::optional<QPointF> cursor);

  Workspace& workspace_;
  ShownField& shown_;
  QLabel* title_;
  HistogramBar* histogram_;
  QWidget* rangeRow_ = new QWidget;
  QDoubleSpinBox* low_;
  QDoubleSpinBox* high_;
  QLabel* grey_;
  QLabel* withoutValue_;
  QLabel* reading_;
};

}  // namespace lucerna::app::gui
