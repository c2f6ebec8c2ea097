#pragma once

#include "app/gui/notes/type_box.h"

class QCheckBox;

namespace lucerna::app::gui {

/// What can be set for several chosen annotations at once: type, priority, group, and whether they are
/// drafts.
class PropertiesForm : public QWidget {
  Q_OBJECT

public:
  explicit PropertiesForm(Workspace& workspace);

private:
  void listGroups();
  void showChosen();
  void change(const QString& action, const std::function<void(Annotation&)>& change);

  Workspace& workspace_;
  TypeBox* type_;
  QComboBox* priority_;
  QComboBox* group_;
  QCheckBox* draft_;
  std::vector<std::optional<GroupId>> groups_;  ///< For each entry of `group_`.
};

}  // namespace lucerna::app::gui
