#pragma once

#include "app/gui/brush_tool.h"

class QDoubleSpinBox;
class QPushButton;

namespace lucerna::app::gui {

/// Where the chosen annotation is: its position in numbers, and the ways to move it and to repaint its
/// region.
class PlaceForm : public QWidget {
  Q_OBJECT

public:
  PlaceForm(Workspace& workspace, BrushTool& brush);

private:
  void showChosen();

  Workspace& workspace_;
  std::array<QDoubleSpinBox*, 3> coordinates_{};
  QPushButton* repaint_;
};

}  // namespace lucerna::app::gui
