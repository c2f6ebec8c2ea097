#pragma once

#include "app/gui/workspace.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace lucerna::app::gui {

/// What the chosen scan is, what colours it, and where it stands.
class ScanPanel : public QWidget {
  Q_OBJECT

public:
  explicit ScanPanel(Workspace& workspace);

private:
  using Fields = std::array<QDoubleSpinBox*, 3>;

  Fields addFields(QFormLayout& form, const QString& label, const char* name, double limit, int decimals);
  void showChosen();
  void place();

  Workspace& workspace_;
  QLabel* facts_;
  QWidget* controls_;
  QComboBox* colouring_;
  Fields shiftMetres_{};
  Fields turnDegrees_{};
};

}  // namespace lucerna::app::gui
