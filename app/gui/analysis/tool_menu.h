#pragma once

#include "app/gui/analysis/results.h"
#include "app/gui/analysis/tool_dialog.h"

namespace lucerna::app::gui {

/// An entry in the Analysis menu, and a dialog, for each tool that could be loaded.
class ToolMenu : public QObject {
  Q_OBJECT

public:
  ToolMenu(Workspace& workspace, Results& results, const analysis::Toolbox& toolbox);

  /// Null if its module is not installed.
  [[nodiscard]] const analysis::ToolEntry* find(const std::string& name) const { return toolbox_.find(name); }
  /// Opens the dialog with the values that gave these findings. Throws Error without their tool.
  void repeat(const Findings& findings);

private:
  void addEntry(const analysis::ToolEntry& tool);
  void ask(const analysis::ToolEntry& tool);
  ToolDialog& dialogOf(const analysis::ToolEntry& tool);

  Workspace& workspace_;
  Results& results_;
  const analysis::Toolbox& toolbox_;
  std::map<std::string, std::unique_ptr<ToolDialog>> dialogs_;  ///< Those opened in this project.
};

}  // namespace lucerna::app::gui
