#pragma once

#include "app/gui/workspace.h"

class QLineEdit;
class QToolButton;

namespace lucerna::app::gui {

/// The chosen group's name and colour.
class GroupPanel : public QWidget {
  Q_OBJECT

public:
  explicit GroupPanel(Workspace& workspace);

private:
  void showChosen();
  void commit();

  Workspace& workspace_;
  QLineEdit* name_;
  QToolButton* colour_;
  QLabel* count_;
  GroupId shown_;
};

}  // namespace lucerna::app::gui
