#pragma once

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

#include "app/drawing/drawing.h"
#include "app/gui/analysis/marker.h"
#include "app/gui/analysis/point_picker.h"

namespace lucerna::app::gui {

/// Asks what to draw, and has a job save it. The view stays in use, to pick the cut in.
class DrawingDialog : public QDialog {
  Q_OBJECT

public:
  explicit DrawingDialog(Workspace& workspace);

protected:
  void hideEvent(QHideEvent* event) override;
  void showEvent(QShowEvent* event) override;

private:
  [[nodiscard]] std::size_t pointsNeeded() const;
  [[nodiscard]] drawing::Request request() const;
  void follow();
  void mark(std::span<const Vector> places);
  void pick();
  void save();

  Workspace& workspace_;
  PointPicker* picker_;
  std::vector<Vector> picked_;
  std::vector<QPointer<Marker>> markers_;
  QFormLayout* form_ = new QFormLayout(this);
  QComboBox* kind_ = new QComboBox;
  QLabel* place_;
  QPushButton* pick_ = new QPushButton(tr("&Pick Again"));
  QDoubleSpinBox* thickness_ = new QDoubleSpinBox;
  QDoubleSpinBox* beyond_ = new QDoubleSpinBox;
  QComboBox* scale_ = new QComboBox;
  QComboBox* paper_ = new QComboBox;
  QPushButton* save_ = nullptr;
};

}  // namespace lucerna::app::gui
