#pragma once

#include "app/gui/axis_fields.h"
#include "app/gui/workspace.h"

class QComboBox;

class QLabel;

namespace lucerna::app::gui {

/// What the chosen scan is, what colours it, and where it stands.
class ScanPanel : public QWidget {
  Q_OBJECT

public:
  explicit ScanPanel(Workspace& workspace);

private:
  void showChosen();
  void place();

  Workspace& workspace_;
  QLabel* facts_;
  QWidget* controls_;
  QComboBox* colouring_;
  AxisFields shiftMetres_;
  AxisFields turnDegrees_;
};

}  // namespace lucerna::app::gui
