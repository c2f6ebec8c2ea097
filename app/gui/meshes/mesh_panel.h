#pragma once

#include "app/gui/analysis/point_picker.h"
#include "app/gui/axis_fields.h"
#include "app/gui/meshes/mesh_presenter.h"

class QLineEdit;

namespace lucerna::app::gui {

/// What the chosen mesh is, and where it stands.
class MeshPanel : public QWidget {
  Q_OBJECT

public:
  explicit MeshPanel(Workspace& workspace);

private:
  void showChosen();
  void change(const QString& action, const std::function<void(ProjectMesh&)>& edit);
  void standOn(const Vector& place);

  Workspace& workspace_;
  PointPicker picker_{workspace_};
  QLineEdit* name_;
  QLabel* facts_ = new QLabel;
  AxisFields position_;
  AxisFields turnDegrees_;
  QDoubleSpinBox* scale_ = new QDoubleSpinBox;
};

}  // namespace lucerna::app::gui
