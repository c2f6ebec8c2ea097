#pragma once

#include "app/gui/workspace.h"

class QComboBox;
class QToolButton;

namespace lucerna::app::gui {

/// The type of the chosen annotations, which is any name, and the icon of that type.
class TypeBox : public QWidget {
  Q_OBJECT

public:
  explicit TypeBox(Workspace& workspace);

  /// None if the chosen ones differ.
  void show(const std::optional<std::string>& type);

private:
  void offer(const std::string& type);
  void listTypes();
  void commit();
  void setIcon(const std::string& type, const std::string& builtIn, const std::optional<ContentHash>& mesh);
  void askForMesh();

  Workspace& workspace_;
  QComboBox* name_;
  QToolButton* icon_;
  std::optional<std::string> shown_;
  std::set<std::string> offered_;
};

}  // namespace lucerna::app::gui
